import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { portrait } from './roster.js';
import type { Contestant, Scene } from './scene.js';

/** The winners, and then everyone by how long they stayed in. */
export function renderResults({ state, players, words, number }: Scene) {
  const lasted = ({ outIn }: Contestant) => outIn ?? state.round + 1;
  const compare = (one: Contestant, other: Contestant) =>
    lasted(other) - lasted(one) || other.score - one.score;
  const placeOf = (player: Contestant) =>
    1 + players.filter((other) => compare(other, player) < 0).length;
  const hasWon = ({ seat }: Contestant) => state.winners.includes(seat);
  const row = (player: Contestant) =>
    html`<li class=${classMap({ you: player.isYou, won: hasWon(player) })}>
      <span class="place">${number(placeOf(player))}</span> ${portrait(player)}
      <span class="name">${player.name}</span> <b>${number(player.score)}</b>
    </li>`;
  return html`<div class="results" tabindex="0" role="group" aria-label=${words.longest}>
    <p class="winners">${players.filter(hasWon).map(portrait)}</p>
    <p class="column" aria-hidden="true">${words.longest}</p>
    <ol part="standings">
      ${[...players].sort(compare).map(row)}
    </ol>
  </div>`;
}
