import { html, nothing } from 'lit';
import { dialog } from '../shared/dialog.js';
import { button } from './button.js';
import { namedCard } from './card.js';
import { nameOf, type Scene } from './scene.js';

const roundWinner = ({ state }: Scene) => state.rounds.at(-1)?.winner ?? state.turn;

export function headline(scene: Scene) {
  const { state, text } = scene;
  const title = state.phase === 'match-over' ? text.matchWinner : text.roundWinner;
  return title(nameOf(state, state.winner ?? roundWinner(scene)));
}

/** How the hands add up: "12 + 50 = 62 points". */
export function sum({ state, text, number }: Scene) {
  const total = state.rounds.at(-1)?.points;
  if (total === undefined) return '';
  const terms = state.counted?.filter(({ cards }) => cards.length) ?? [];
  const working = terms.map(({ points }) => number(points)).join(' + ');
  return (terms.length > 1 ? `${working} = ` : '') + text.points(total);
}

function waysOn({ state, text, table, seating, moves, menus }: Scene) {
  const next = seating.nextRoundMove;
  if (next) return button(text.nextRound, () => moves.make(next), { primary: true });
  if (state.phase !== 'match-over' || !menus.runsMatch) return nothing;
  return [
    button(text.playAgain, () => table.send({ type: 'new-match' }), { primary: true }),
    button(text.mainMenu, () => table.send({ type: 'leave' })),
  ];
}

/** The end of a round or of the match: every hand, what it is worth, and the scores. */
export function renderResults(scene: Scene) {
  const { state, text, number } = scene;
  const winner = roundWinner(scene);
  const rows = state.players.map(({ name, score = 0 }, seat) => {
    const hand = state.counted?.[seat];
    const worth = seat === winner ? `+${number(state.rounds.at(-1)?.points ?? 0)}` : '';
    return html`<tr class=${seat === winner ? 'leader' : ''}>
      <th scope="row"><bdi>${name}</bdi></th>
      <td>
        <div class="cards">
          ${hand?.cards.map(
            ({ card, points }) => html`<small>${namedCard(text, card)}${number(points)}</small>`,
          )}
          ${hand ? html`<b>${worth || `= ${number(hand.points)}`}</b>` : nothing}
        </div>
      </td>
      <td class="total">${number(score)}</td>
    </tr>`;
  });
  return dialog({
    name: `results ${state.phase}`,
    title: headline(scene),
    content: html`<strong>${sum(scene)}</strong>
      <div class="sheet" role="group" aria-label=${text.scores} tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">${text.player}</th>
              <th scope="col">${text.round(state.round)}</th>
              <th scope="col" class="total">${text.total}</th>
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>
      ${state.phase === 'round-over' ? html`<p class="muted">${text.firstTo(state.target)}</p>` : ''}`,
    actions: waysOn(scene),
  });
}
