import { html, nothing } from 'lit';
import { cardBack } from './card.js';
import type { Scene } from './scene.js';

const MOST_BACKS = 7;

export function renderSeat({ state, text, number }: Scene, seat: number) {
  const player = state.players[seat];
  if (!player) return nothing;
  const { name, bot, cards, score = 0, owed } = player;
  const onTurn = state.phase === 'playing' && seat === state.turn;
  const backs = Math.min(cards, MOST_BACKS);
  return html`<div
    class="seat ${onTurn ? 'on-turn' : ''} ${cards === 1 ? 'last-card' : ''}"
    part="seat ${onTurn ? 'on-turn' : ''}"
    role="listitem"
    aria-current=${onTurn}
    data-seat=${seat}
  >
    <bdi class="name" title=${bot ? `${name} (${text[bot]})` : name}>${name}</bdi>
    <span class="backs" role="img" aria-label=${text.cards(cards)}>
      ${Array.from(
        { length: backs },
        (_, index) => html`<i data-place=${index - (backs - 1) / 2}>${cardBack}</i>`,
      )}
      <b class="count">${number(cards)}</b>
    </span>
    <span class="score">${text.points(score)}</span>
    ${owed ? html`<span class="owed">${text.owes(owed)}</span>` : nothing}
  </div>`;
}

/** Everyone but the near seat, clockwise from its left: up one side, along the top, and down. */
export function renderOpponents(scene: Scene) {
  const { nearSeat } = scene.seating;
  const { length } = scene.state.players;
  const seats = scene.state.players.slice(1).map((_, step) => (nearSeat + step + 1) % length);
  const aSide = seats.length > 6 ? 2 : seats.length > 2 ? 1 : 0;
  const edge = (name: string, from: number, to?: number) =>
    html`<div class="edge ${name}">
      ${seats.slice(from, to).map((seat) => renderSeat(scene, seat))}
    </div>`;
  const corner = seats.length - aSide;
  return html`<div class="opponents" role="list" aria-label=${scene.text.players}>
    ${edge('left', 0, aSide)}${edge('far', aSide, corner)}${edge('right', corner)}
  </div>`;
}
