import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { renderOpponents, renderSeat, seatRows, type SeatView } from './seats.js';

export interface TableView {
  readonly seats: readonly SeatView[];
  /** The seat at the bottom of the screen. */
  readonly near: number;
  /** Names the list of seats, for screen readers. */
  readonly label: string;
  /** Between the seats: piles, or a trick. Its place is `middle`. */
  readonly middle: unknown;
  readonly hand: unknown;
  /** What to do now. */
  readonly prompt?: string;
  /** Stands out in place of the prompt, such as why a card was refused. */
  readonly hint?: string;
  /** Buttons, above the hand. */
  readonly actions?: unknown;
  /** A dialog that leaves the hand in reach. */
  readonly overFelt?: unknown;
  /** Whether a dialog keeps the felt, or the whole table, from presses and the focus. */
  readonly inert?: 'felt' | boolean;
}

/** The felt with its seats, and the dock: the near seat, the prompt, the buttons and the hand. */
export function tableLayout({ seats, near, label, inert, hint, ...view }: TableView) {
  const nearSeat = seats[near];
  return html`<div class="table" ?inert=${inert === true}>
      <div class="felt" ?inert=${inert === 'felt'} ${seatRows(seats.length - 1)}>
        <div class="opponents" role="list" aria-label=${label}>${renderOpponents(seats, near)}</div>
        <div class="middle" data-place="middle">${view.middle}</div>
      </div>
      ${view.overFelt}
      <div class="dock">
        <div role="list">${nearSeat ? renderSeat(nearSeat, near) : nothing}</div>
        <p class=${classMap({ prompt: true, hint: !!hint })} part="prompt">
          ${hint ?? view.prompt}
        </p>
        <div class="actions" part="actions">${view.actions}</div>
        ${view.hand}
      </div>
    </div>
    <div class="flights" aria-hidden="true"></div>`;
}

export interface BarView {
  readonly title?: string;
  /** A second line, such as the last move. */
  readonly detail?: string;
  /** Icon buttons. */
  readonly buttons?: unknown;
  readonly inert?: boolean;
}

/** The strip along the top. */
export const tableBar = ({ title, detail, buttons, inert }: BarView) =>
  html`<div class="bar" part="bar" ?inert=${inert}>
    ${title ? html`<p><b>${title}</b> <span>${detail}</span></p>` : nothing}${buttons}
  </div>`;
