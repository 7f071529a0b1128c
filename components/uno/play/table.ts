import { html } from 'lit';
import type { UnoCard } from '../../../channels/uno.js';
import { tableLayout, type Hand } from '../../../kit/cards.js';
import type { Context } from '../common/context.js';
import { findMove, playsOf } from '../common/state.js';
import { prompt } from '../narration/situation.js';
import { renderActions } from './actions.js';
import { renderHand } from './hand.js';
import type { MoveController } from './move-controller.js';
import { renderChallenged, renderColorPicker, renderSwapPicker } from './pickers.js';
import { renderPiles } from './piles.js';
import type { SeatingController } from './seating-controller.js';
import { seatsOf } from './seats.js';

interface Table {
  readonly seating: SeatingController;
  readonly moves: MoveController;
  readonly hand: Hand<UnoCard>;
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
  const front =
    choice && !picksColor
      ? renderSwapPicker({ ...context, state: seating.withJumpIns }, moves)
      : cover;
  const overFelt = () =>
    picksColor
      ? renderColorPicker(context, moves)
      : challenged &&
        renderChallenged(
          context,
          challenged,
          waitsForDone || status.watching ? undefined : () => seating.done(),
        );
  const table = tableLayout({
    seats: seatsOf(context),
    near: nearSeat,
    label: context.text.players,
    middle: renderPiles(context, { draw: () => moves.draw(state), isCovered: !!challenged }),
    hand: renderHand(context, nearSeat, hand, moves),
    prompt: prompt(context, waitsForDone),
    hint,
    actions: renderActions(context, seating, moves),
    overFelt: front ? undefined : overFelt(),
    inert: !!front || (picksColor && 'felt'),
  });
  return html`${table}${front}`;
}
