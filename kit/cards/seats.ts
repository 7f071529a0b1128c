import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import type { Look } from '../../channels/looks.js';
import { colorOf, face } from '../elements/face.js';
import { inlineStyle } from '../elements/inline-style.js';
import { cardBack } from './deck.js';

const MOST_BACKS = 3;

export interface SeatView {
  readonly name: string;
  readonly look: Look;
  readonly picture?: string | null;
  /** The number of cards in hand, and the same in words. */
  readonly cards: number;
  readonly cardsLabel: string;
  /** The line beneath the name, such as a score. */
  readonly detail?: string;
  /** A word or two that stand out. */
  readonly note?: string;
  /** Small marks beside the face, such as a team's. */
  readonly badges?: unknown;
  readonly onTurn?: boolean;
  readonly out?: boolean;
  readonly away?: boolean;
  /** Classes for the game's own styles. */
  readonly classes?: Readonly<Record<string, boolean>>;
}

/** How far across and down the felt the seat at `index` is, with `aSide` seats on each side. */
function positionOf(index: number, count: number, aSide: number) {
  const fromEnd = Math.min(index, count - 1 - index);
  if (fromEnd < aSide) return [+(index > fromEnd), aSide > 1 ? 1 - fromEnd / aSide : 0.7] as const;
  const along = index - (count - 1) / 2;
  return [0.5 + along * Math.min(0.5, 0.84 / (count - 2 * aSide - 1)), 0] as const;
}

/** A phone has room for more seats down its sides, and a wide table for more along the top. */
const narrowSide = (count: number) => (count > 3 ? Math.floor((count + 1) / 3) : 0);
const wideSide = (count: number) => (count > 6 ? 2 : count > 2 ? 1 : 0);

/** For the felt that `count` seats are round: how many rows of them there are in each layout. */
export const seatRows = (count: number) =>
  inlineStyle({ '--narrow-side': narrowSide(count), '--wide-side': wideSide(count) });

/** The seats along the top follow the table's curve. */
const arc = (x: number) => (x - 0.5) ** 2 / 3;

/** Roughly, in letters of middling width. To measure it would cost a layout. */
const widthOf = (name: string) =>
  [...name].reduce(
    (width, letter) =>
      width + (/[ ijlrtfI.'-]/.test(letter) ? 0.6 : /[a-ln-vx-z\d]/.test(letter) ? 1 : 1.45),
    0.5,
  );

function placed(index: number, count: number) {
  const [narrowX, narrowY] = positionOf(index, count, narrowSide(count));
  const [x, y] = positionOf(index, count, wideSide(count));
  return {
    '--narrow-x': narrowX,
    '--narrow-y': count === 3 ? arc(narrowX) : narrowY,
    '--wide-x': x,
    '--wide-y': y || arc(x),
  };
}

/** A player at the table. With no `position` it is the near seat, whose hand is beside it. */
export function renderSeat(view: SeatView, seat: number, position?: Record<string, number>) {
  const { name, look, picture, cards, onTurn = false, out = false, away = false } = view;
  const states = { 'on-turn': onTurn, out, away };
  const parts = Object.entries(states).flatMap(([state, holds]) => (holds ? state : []));
  const backs = position ? Math.min(cards, MOST_BACKS) : 0;
  return html`<div
    class=${classMap({ place: true, ...states, ...view.classes })}
    role="listitem"
    aria-current=${onTurn}
    ${inlineStyle({ ...position, '--_look': colorOf(look), '--letters': widthOf(name) })}
  >
    <div class="seat" part=${['seat', ...parts].join(' ')} data-seat=${seat} title=${name}>
      <bdi class="name">${name}</bdi>
      <span class="portrait"
        >${guard([look.color, look.face, picture], () => face(look, picture))}${view.badges}</span
      >
      <span
        class="backs"
        role="img"
        aria-label=${view.cardsLabel}
        data-place=${position ? seat : nothing}
      >
        ${Array.from({ length: backs }, () => cardBack)}<b class="count">${cards}</b>
      </span>
      <span class="score">${view.detail}</span>
      ${view.note ? html`<span class="seat-note">${view.note}</span>` : nothing}
      <slot name="seat-${seat}"></slot>
    </div>
  </div>`;
}

/** Everyone but the near seat, clockwise from its left: up one side, along the top, and down. */
export const renderOpponents = (seats: readonly SeatView[], near: number) =>
  seats.slice(1).map((_, index, { length }) => {
    const seat = (near + index + 1) % seats.length;
    return renderSeat(seats[seat]!, seat, placed(index, length));
  });
