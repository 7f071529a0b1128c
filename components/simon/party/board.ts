import type { ReactiveElement } from 'lit';
import type { SimonIntent, SimonPad, SimonState } from '../../../channels/simon.js';
import type { EndScreen, Note, Status } from '../../../kit/elements.js';
import type { SimonStrings } from '../strings.js';

/** What `<simon-board>` lends to a party. */
export interface Board {
  readonly element: ReactiveElement & {
    readonly strings?: Partial<SimonStrings> | null;
    pause(): void;
  };
  status(): Status | null;
  text(): Required<SimonStrings>;
  isVisible(): boolean;
  number(this: void, value: number): string;
  send(intent: SimonIntent): void;
  announce(news: string): void;
  play(...notes: Note[]): void;
  /** A buzz and, with a pad, its glow. */
  feelPress(pad: SimonPad | null): void;
  pressButton(event: Event, type: 'start' | 'resume'): void;
  renderChoices(state: SimonState): unknown;
  renderEndScreen(screen: EndScreen): unknown;
  renderMuteButton(): unknown;
  renderVolume(): unknown;
}
