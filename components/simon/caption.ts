import { html } from 'lit';
import type { SimonState } from '../../channels/simon.js';
import type { SimonStrings } from './strings.js';

/** The words over the console: what is going on, and a line of detail. */
export function captionOf(state: SimonState, text: SimonStrings, round: string): [string, string] {
  const says = state.says ? text.says(state.says) : '';
  switch (state.phase) {
    case 'idle':
      return [text.title, `${text.intro} ${text.keys}`];
    case 'showing':
      return [text.watch, says];
    case 'listening':
      return [text.yourTurn, says];
    case 'resting':
      return [text.right, says];
    case 'lost':
      return [text.lose, state.expected ? text.missed(round, text[state.expected]) : ''];
  }
}

export function renderCaption(state: SimonState, text: SimonStrings, round: string) {
  const [headline, detail] = captionOf(state, text, round);
  return html`<h2 part="headline">${headline}</h2>
    <p class="detail" part="detail">
      ${state.phase === 'idle' ? html`<slot name="intro">${detail}</slot>` : detail}
    </p>`;
}
