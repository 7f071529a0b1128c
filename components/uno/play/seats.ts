import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { cardBack } from '../cards/card.js';
import type { Context } from '../common/context.js';
import { inlineStyle } from '../../../kit/elements.js';
import { playerName } from '../common/player-name.js';

const MOST_BACKS = 7;

function renderBacks(cards: number) {
  const length = Math.min(cards, MOST_BACKS);
  return Array.from({ length }, (_, index) => {
    const place = index - (length - 1) / 2;
    const fanned = inlineStyle({ rotate: `${place * 6}deg`, translate: `${place * 30}%` });
    return html`<i ${fanned}>${cardBack}</i>`;
  });
}

/** The near seat has no backs, since its hand is beside it. */
export function renderSeat({ state, status, text, number }: Context, seat: number, isNear = false) {
  const player = state.players[seat];
  if (!player) return nothing;
  const { cards, score = 0, owed, out = false, team } = player;
  const away = !!status.away?.includes(seat);
  const notes = [out && text.out, away && text.away, owed && text.owes(owed)].filter(Boolean);
  const onTurn = state.phase === 'playing' && seat === state.turn;
  return html`<div
    class=${classMap({ seat: true, 'on-turn': onTurn, 'last-card': cards === 1, out, away, 'team-0': team === 0, 'team-1': team === 1 })}
    part=${['seat', onTurn && 'on-turn', out && 'out', away && 'away'].filter(Boolean).join(' ')}
    role="listitem"
    aria-current=${onTurn}
    data-seat=${seat}
  >
    ${playerName(text, player)}
    <span class="backs" role="img" aria-label=${text.cards(cards)}>
      ${isNear ? nothing : renderBacks(cards)}
      <b class="count">${number(cards)}</b>
    </span>
    <span class="score">${text.points(score)}</span>
    ${notes.length ? html`<span class="seat-note">${notes.join(', ')}</span>` : nothing}
    <slot name="seat-${seat}"></slot>
  </div>`;
}

/** Everyone but the near seat, clockwise from its left: up one side, along the top, and down. */
export function renderOpponents(context: Context, nearSeat: number) {
  const { players } = context.state;
  const seats = players.slice(1).map((_, step) => (nearSeat + step + 1) % players.length);
  const aSide = seats.length > 6 ? 2 : seats.length > 2 ? 1 : 0;
  const edge = (name: string, from: number, to?: number) =>
    html`<div class="edge ${name}">
      ${seats.slice(from, to).map((seat) => renderSeat(context, seat))}
    </div>`;
  const corner = seats.length - aSide;
  return html`<div class="opponents" role="list" aria-label=${context.text.players}>
    ${edge('left', 0, aSide)}${edge('far', aSide, corner)}${edge('right', corner)}
  </div>`;
}
