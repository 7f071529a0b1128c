import { html, nothing, svg } from 'lit';
import { discardPile, drawPile } from '../../../kit/cards.js';
import { inlineStyle } from '../../../kit/elements.js';
import { cardFace, colorMark } from '../cards/card.js';
import type { Context } from '../common/context.js';
import { findMove } from '../common/state.js';
import { describePile } from '../narration/situation.js';

/** Four arrows that chase each other clockwise. */
const arrows = [55, 145, 235, 325].map(
  (angle) =>
    svg`<path transform="rotate(${angle})" d="M-15-43.5A46 46 0 010-46m-3-3l3.5 3-3.5 3" />`,
);

function renderStack({ state: { stack, threat }, text, number }: Context) {
  if (stack === null) return nothing;
  return html`<p class="stack" part="stack" data-place="stack">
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
  const { color, direction, top, discards } = state;
  const canDraw = !!findMove(state, 'draw');
  const mustDraw = canDraw && !findMove(state, 'play');
  const label = state.drawsUntilPlayable ? text.drawUntilPlayable : text.draw;
  return html`<div class="piles">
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
    ${drawPile({
      label: `${label}, ${text.cards(state.drawPile)}`,
      tag: canDraw ? label : number(state.drawPile),
      count: state.drawPile,
      press: canDraw ? draw : undefined,
      urged: mustDraw && !isCovered,
    })}
    ${discardPile({
      label: `${describePile(context)} ${direction > 0 ? text.clockwise : text.anticlockwise}`,
      cards: top ? [...discards.slice(0, -1), top] : [],
      face: cardFace,
    })}
    ${color ? html`<p class="color-name ${color}">${colorMark(color)}${text[color]}</p>` : nothing}
    ${renderStack(context)}
  </div>`;
}
