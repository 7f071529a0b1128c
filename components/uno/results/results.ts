import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { UnoIntent, UnoMove } from '../../../channels/uno.js';
import { dialog } from '../../../kit/elements.js';
import { namedCard } from '../cards/card.js';
import { button } from '../common/button.js';
import type { Context } from '../common/context.js';
import { areOneSide } from '../common/names.js';
import { playerName } from '../common/player-name.js';
import { ending, headline, roundWinner, sum } from '../narration/outcome.js';

interface Results {
  /** The move that starts the next round, if this screen has one. */
  readonly nextRound?: UnoMove;
  /** Whether this screen may start and leave matches. */
  readonly runsMatch: boolean;
  readonly send: (intent: UnoIntent) => void;
  /** Goes under the scores of a finished match: the daily line, and the replay's buttons. */
  readonly footer: unknown;
}

function renderButtons({ state, status, text }: Context, { nextRound, runsMatch, send }: Results) {
  const isReady = state.phase === 'round-over' && status.ready?.includes(state.seat ?? -1);
  if (status.cutOff || isReady) {
    return html`<p role="status">${status.cutOff ? text.cutOff : text.waitingForOthers}</p>`;
  }
  if (nextRound) return button(text.nextRound, () => send({ ...nextRound }), { primary: true });
  if (state.phase !== 'match-over' || !runsMatch) return nothing;
  return [
    button(text.playAgain, () => send({ type: 'new-match' }), { primary: true }),
    button(text.mainMenu, () => send({ type: 'leave' })),
  ];
}

function renderRows({ state, text, number }: Context) {
  const winner = roundWinner(state);
  return state.players.map((player, seat) => {
    const hand = state.counted?.[seat];
    const worth = seat === winner ? `+${number(state.rounds.at(-1)?.points ?? 0)}` : '';
    return html`<tr class=${classMap({ leader: areOneSide(state, seat, winner) })}>
      <th scope="row">
        ${playerName(text, player)}${player.out ? html`<small class="muted">${text.out}</small>` : nothing}
      </th>
      <td>
        <div class="cards">
          ${hand?.cards.map(
            ({ card, points }) => html`<small>${namedCard(text, card)}${number(points)}</small>`,
          )}
          ${hand ? html`<b>${worth || `= ${number(hand.points)}`}</b>` : nothing}
        </div>
      </td>
      <td class="total">${number(player.score ?? 0)}</td>
    </tr>`;
  });
}

/** The end of a round or of the match: every hand, what it is worth, and the scores. */
export function renderResults(context: Context, results: Results) {
  const { state, text } = context;
  const why = ending(context);
  return dialog({
    name: `results ${state.phase}`,
    title: headline(context),
    content: html`${why ? html`<p>${why}</p>` : nothing}<strong>${sum(context)}</strong>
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
            ${renderRows(context)}
          </tbody>
        </table>
      </div>
      ${state.phase === 'round-over' ? html`<p class="muted">${text.firstTo(state.target)}</p>` : results.footer}`,
    actions: renderButtons(context, results),
  });
}
