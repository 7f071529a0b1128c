import { html, nothing } from 'lit';
import type { DebrisState } from '../../channels/debris.js';
import type { Status } from '../../channels/protocol.js';
import type { Wording } from './commentary.js';

/** The score that is next to be passed: the last, and then the best. */
function target(score: number, scores: Status | null, { text, number }: Wording) {
  if (scores?.last == null || scores.best == null) return nothing;
  if (score <= scores.last) return `${text.toBeat} ${number(scores.last)}`;
  return score <= scores.best ? `${text.best} ${number(scores.best)}` : text.bestBeaten;
}

export function hud(state: DebrisState, scores: Status | null, wording: Wording) {
  const { text, number } = wording;
  const multiplier = number(state.multiplier);
  return html`<div class="hud" part="hud">
    <div>
      <p class="row">
        <span class="unseen-text">${text.score}</span>
        <b class="score" part="score">${number(state.score)}</b>
        <b class="multiplier" part="multiplier">
          ×${multiplier}
          <progress
            aria-label=${text.multiplier(multiplier)}
            value=${state.multiplierProgress}
          ></progress>
        </b>
      </p>
      <p part="target">${target(state.score, scores, wording)}</p>
    </div>
    <div>
      <p class="row lives" part="lives" role="img" aria-label=${text.lives(state.lives)}>
        ${Array.from({ length: Math.min(state.lives, 9) }, () => html`<i></i>`)}
      </p>
      <p part="level">${text.levelOf(number(state.level), number(state.levels))}</p>
    </div>
  </div>`;
}
