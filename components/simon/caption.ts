import { html } from 'lit';
import type { SimonState } from '../../channels/simon.js';
import type { SimonStrings } from './strings.js';

/** The words over the console: what is going on, and a line of detail. */
export function captionOf(state: SimonState, text: Required<SimonStrings>, round: string) {
  if (state.paused) return { headline: text.paused, detail: text.pausedHint };
  const says = state.says ? text.says(state.says) : '';
  switch (state.phase) {
    case 'idle':
      return { headline: text.title, detail: `${text.intro} ${text.keys}` };
    case 'showing':
      return { headline: text.watch, detail: says };
    case 'listening':
      return { headline: text.yourTurn, detail: says };
    case 'resting':
      return { headline: text.right, detail: says };
    case 'lost': {
      const detail = state.expected ? text.missed(round, text[state.expected]) : '';
      return { headline: text.lose, detail };
    }
  }
}

export const renderDetail = ({ phase }: SimonState, detail: string) =>
  html`<p class="detail" part="detail">
    ${phase === 'idle' ? html`<slot name="intro">${detail}</slot>` : detail}
  </p>`;
