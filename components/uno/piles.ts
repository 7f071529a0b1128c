import { html, nothing, svg } from 'lit';
import { cardBack, cardFace, colorMark } from './card.js';
import { describePile } from './narration.js';
import { findMove, type Scene } from './scene.js';

const DISCARDS_SHOWN = 4;

/** Four arrows that chase each other clockwise. */
const ring = html`<svg class="ring" part="ring" viewBox="-50 -50 100 100" aria-hidden="true">
  <circle r="46" />
  ${[55, 145, 235, 325].map(
    (angle) =>
      svg`<path transform="rotate(${angle})" d="M-15-43.5A46 46 0 010-46m-3-3l3.5 3-3.5 3" />`,
  )}
</svg>`;

/** The middle of the table: the two piles, in a ring that shows the colour and the direction. */
export function renderPiles(scene: Scene) {
  const { state, text, number, moves, seating } = scene;
  const { top, color, direction, discards, stack, threat } = state;
  const canDraw = !!findMove(state, 'draw');
  const mustDraw = canDraw && !findMove(state, 'play');
  const label = state.drawsUntilPlayable ? text.drawUntilPlayable : text.draw;
  const shown = top ? [...discards.slice(-DISCARDS_SHOWN, -1), top] : [];
  // A card keeps its angle as others land on it.
  const tilt = (index: number) => (((discards.length - shown.length + index) * 7) % 5) - 2;
  return html`<div class="middle">
    <div class="piles ${color}" data-direction=${direction}>
      ${ring}
      <button
        type="button"
        class="draw-pile ${mustDraw ? 'urged' : ''} ${state.drawPile ? '' : 'empty'}"
        part="draw-pile"
        aria-label="${label}, ${text.cards(state.drawPile)}"
        ?disabled=${!canDraw}
        ?data-primary=${mustDraw && !seating.challenged}
        @click=${() => moves.draw(state)}
      >
        ${cardBack}<span class="tag">${canDraw ? label : number(state.drawPile)}</span>
      </button>
      <div
        class="discards"
        part="discard-pile"
        role="img"
        aria-label="${describePile(scene)} ${direction > 0 ? text.clockwise : text.anticlockwise}"
      >
        ${shown.map((card, index) => html`<i data-place=${tilt(index)}>${cardFace(card)}</i>`)}
      </div>
      ${color ? html`<p class="color-name">${colorMark(color)}${text[color]}</p>` : nothing}
      ${
        stack === null
          ? nothing
          : html`<p class="stack" part="stack">
              ${stack ? `+${number(stack)}` : text.turns(threat?.turns ?? 1)}
            </p>`
      }
    </div>
  </div>`;
}
