import { html, nothing, svg } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { UnoState } from '../../../channels/uno.js';
import { cardBack, cardFace, colorMark } from '../cards/card.js';
import type { Context } from '../common/context.js';
import { inlineStyle } from '../../../kit/elements.js';
import { findMove } from '../common/state.js';
import { describePile } from '../narration/situation.js';

const DISCARDS_SHOWN = 4;

/** Four arrows that chase each other clockwise. */
const arrows = [55, 145, 235, 325].map(
  (angle) =>
    svg`<path transform="rotate(${angle})" d="M-15-43.5A46 46 0 010-46m-3-3l3.5 3-3.5 3" />`,
);

function renderDiscards({ top, discards }: UnoState) {
  const shown = top ? [...discards.slice(-DISCARDS_SHOWN, -1), top] : [];
  // A card keeps its element, and its angle, as others land on it.
  const depth = (index: number) => discards.length - shown.length + index;
  return repeat(
    shown,
    (_, index) => depth(index),
    (card, index) =>
      html`<i ${inlineStyle({ rotate: `${(((depth(index) * 7) % 5) - 2) * 6}deg` })}>
        ${guard([card], () => cardFace(card))}
      </i>`,
  );
}

function renderStack({ state: { stack, threat }, text, number }: Context) {
  if (stack === null) return nothing;
  return html`<p class="stack" part="stack">
    ${stack ? `+${number(stack)}` : text.turns(threat?.turns ?? 1)}
  </p>`;
}

interface Piles {
  readonly draw: () => void;
  /** Something lies over the piles, so the focus should not go there. */
  readonly isCovered: boolean;
}

/** The middle of the table: the two piles, in a ring that shows the colour and the direction. */
export function renderPiles(context: Context, { draw, isCovered }: Piles) {
  const { state, text, number } = context;
  const { color, direction } = state;
  const canDraw = !!findMove(state, 'draw');
  const mustDraw = canDraw && !findMove(state, 'play');
  const label = state.drawsUntilPlayable ? text.drawUntilPlayable : text.draw;
  return html`<div class="middle">
    <div class="piles">
      <svg
        class="ring ${color}"
        part="ring"
        viewBox="-50 -50 100 100"
        aria-hidden="true"
        ${inlineStyle({ scale: `${direction} 1` })}
      >
        <circle r="46" />
        ${arrows}
      </svg>
      <button
        type="button"
        class=${classMap({ 'draw-pile': true, urged: mustDraw, empty: !state.drawPile })}
        part="draw-pile"
        aria-label="${label}, ${text.cards(state.drawPile)}"
        ?disabled=${!canDraw}
        ?data-primary=${mustDraw && !isCovered}
        @click=${draw}
      >
        ${cardBack}<span class="tag">${canDraw ? label : number(state.drawPile)}</span>
      </button>
      <div
        class="discards"
        part="discard-pile"
        role="img"
        aria-label="${describePile(context)} ${direction > 0 ? text.clockwise : text.anticlockwise}"
      >
        ${renderDiscards(state)}
      </div>
      ${color ? html`<p class="color-name ${color}">${colorMark(color)}${text[color]}</p>` : nothing}
      ${renderStack(context)}
    </div>
  </div>`;
}
