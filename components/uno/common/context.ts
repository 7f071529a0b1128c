import type { Look, Status } from '../../../kit/elements.js';
import type { UnoText } from '../strings.js';
import type { TableState } from './state.js';

/** What every template draws from. */
export interface Context {
  /** The view of the seat whose hand is showing, or else the public one. */
  readonly state: TableState;
  /** What an online room or a replay adds to the state. */
  readonly status: Partial<Status>;
  /** By seat. */
  readonly looks: readonly Look[];
  /** The ids of the events that a bot brought about for a person. */
  readonly byStandIn: ReadonlySet<number>;
  readonly text: UnoText;
  readonly number: (value: number) => string;
}
