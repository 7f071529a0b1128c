import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Context } from '../common/context.js';
import { findMove, playsOf } from '../common/state.js';
import { prompt } from '../narration/situation.js';
import { renderActions } from './actions.js';
import type { HandController } from './hand-controller.js';
import { renderHand } from './hand.js';
import type { MoveController } from './move-controller.js';
import { renderChallenged, renderColorPicker, renderSwapPicker } from './pickers.js';
import { renderPiles } from './piles.js';
import type { SeatingController } from './seating-controller.js';
import { renderOpponents, renderSeat } from './seats.js';

interface Table {
  readonly seating: SeatingController;
  readonly moves: MoveController;
  readonly hand: HandController;
  /** A screen that stands in front of the whole table: the curtain or the results. */
  readonly cover: unknown;
}

/** The table in play: the felt with its seats and piles, and the dock with the hand. */
export function renderTable(context: Context, { seating, moves, hand, cover }: Table) {
  const { state, status } = context;
  const { nearSeat, challenged, waitsForDone } = seating;
  const { choice, hint } = moves;
  const picksColor = choice
    ? !choice.color && !!playsOf(state, choice.card)[0]?.color
    : !!findMove(state, 'choose-color');
  const front = cover ?? (choice && !picksColor ? renderSwapPicker(context, moves) : undefined);
  const overFelt = () =>
    picksColor
      ? renderColorPicker(context, moves)
      : challenged &&
        renderChallenged(
          context,
          challenged,
          waitsForDone || status.watching ? undefined : () => seating.done(),
        );
  return html`<div class="table" ?inert=${!!front}>
      <div class="felt" ?inert=${picksColor}>
        ${renderOpponents(context, nearSeat)}
        ${renderPiles(context, { draw: () => moves.draw(state), isCovered: !!challenged })}
      </div>
      ${front ? nothing : overFelt()}
      <div class="dock">
        <div role="list">${renderSeat(context, nearSeat, true)}</div>
        <p class=${classMap({ prompt: true, hint: !!hint })} part="prompt">
          ${hint ?? prompt(context, waitsForDone)}
        </p>
        ${renderActions(context, seating, moves)}${renderHand(context, nearSeat, hand, moves)}
      </div>
    </div>
    <div class="flights"></div>
    ${front}`;
}
