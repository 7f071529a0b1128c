import { html } from 'lit';
import type { ReplayStrings } from '../strings.js';
import type { ReplayProblem } from './loader.js';

const WORDS = {
  'replay-unreadable': 'unreadable',
  'replay-too-large': 'tooLarge',
  'replay-too-new': 'tooNew',
  'replay-unknown-game': 'unknownGame',
  'replay-illegal': 'illegal',
  'replay-unfinished': 'unfinished',
  'replay-unavailable': 'unavailable',
  'internal-error': 'broken',
} as const satisfies Record<ReplayProblem['code'], keyof ReplayStrings>;

const SCREEN =
  'M5 4.5h14a2.5 2.5 0 012.5 2.5v10a2.5 2.5 0 01-2.5 2.5H5A2.5 2.5 0 012.5 17V7A2.5 2.5 0 015 4.5z';
const PLAY = 'M10 9v6l5-3z';
const WARNING = 'M12 8.5v4m0 3v.01';

interface Message {
  readonly code?: ReplayProblem['code'];
  readonly isLoading: boolean;
  readonly buttons: unknown;
}

/** What a player shows in place of a game. */
export const renderMessage = ({ code, isLoading, buttons }: Message, text: ReplayStrings) =>
  html`<div class="message" part="notice">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${SCREEN + (code ? WARNING : PLAY)} /></svg>
    ${
      code
        ? html`<p role="alert">${text[WORDS[code]]}</p>`
        : html`<p role="status">${isLoading ? text.loading : text.empty}</p>`
    }
    <div class="buttons">${buttons}</div>
  </div>`;
