import { html, nothing } from 'lit';
import type { PastScores } from './scores.js';
import type { FullState } from './state.js';
import type { Wording } from './wording.js';

/** More lives than this are shown as one ship and a number. */
const MAX_LIFE_ICONS = 4;

interface Hud extends Wording {
  readonly state: FullState;
  readonly scores: PastScores | null;
  readonly shipImage?: HTMLImageElement;
  /** False where no one ship is this screen's own. */
  readonly showsLives: boolean;
}

/** The score that is next to be passed: the last, and then the best. */
function target({ state: { score, race }, scores, text, number }: Hud) {
  if (race) {
    const { finalScore } = race;
    return score > finalScore ? text.ghostBeaten : `${text.toBeat} ${number(finalScore)}`;
  }
  const { last = null, best = null } = scores ?? {};
  if (best === null) return nothing;
  if (last !== null && score <= last && last < best) return `${text.last} ${number(last)}`;
  return score <= best ? `${text.best} ${number(best)}` : text.bestBeaten;
}

function lifeIcons({ state: { lives }, shipImage, number }: Hud) {
  const icon = shipImage ? html`<img src=${shipImage.src} alt="" />` : html`<i></i>`;
  return lives > MAX_LIFE_ICONS
    ? html`${icon}<b>×${number(lives)}</b>`
    : Array.from({ length: lives }, () => icon);
}

export const levelText = ({ level, levels, endless }: FullState, { text, number }: Wording) =>
  endless ? text.level(number(level)) : text.levelOf(number(level), number(levels));

export function hud(view: Hud) {
  const { state, text, number } = view;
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
      ${
        state.race
          ? html`<p class="ghost" part="ghost-score">
              ${text.ghost} <b>${number(state.race.score)}</b>
            </p>`
          : nothing
      }
      <p part="target">${target(view)}</p>
    </div>
    <div class="run">
      ${
        view.showsLives
          ? html`<p class="row lives" part="lives" role="img" aria-label=${text.lives(state.lives)}>
              ${lifeIcons(view)}
            </p>`
          : nothing
      }
      <p part="level">${levelText(state, view)}</p>
    </div>
  </div>`;
}
