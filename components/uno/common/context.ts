import type { Status } from '../../../kit/elements.js';
import type { UnoText } from '../strings.js';
import type { TableState } from './state.js';

/** What every template draws from. */
export interface Context {
  /** The view of the seat whose hand is showing, or else the public one. */
  readonly state: TableState;
  /** What an online room or a replay adds to the state. */
  readonly status: Pick<Status, 'away' | 'ready' | 'cutOff' | 'watching'>;
  readonly text: UnoText;
  readonly number: (value: number) => string;
}
