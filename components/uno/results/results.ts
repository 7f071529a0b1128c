import { html, nothing } from 'lit';
import type { UnoIntent, UnoMove } from '../../../channels/uno.js';
import { standings, type Standing } from '../../../kit/cards.js';
import { button, dialog, face, type EndScreen } from '../../../kit/elements.js';
import { namedCard } from '../cards/card.js';
import type { Context } from '../common/context.js';
import { areOneSide } from '../common/names.js';
import { playerName } from '../common/player-name.js';
import { ending, headline, roundWinner, sum } from '../narration/outcome.js';

const CROWN = html`<svg class="crown" viewBox="0 0 24 16" aria-hidden="true">
  <path d="M3 15L1 3l6 5 5-7 5 7 6-5-2 12z" />
</svg>`;

function standingOf({ state, status, looks, text, number }: Context, seat: number): Standing {
  const player = state.players[seat]!;
  const hand = state.counted?.[seat];
  const won = seat === roundWinner(state) && `+${number(state.rounds.at(-1)?.points ?? 0)}`;
  const cards = hand?.cards.map(({ card }) => namedCard(text, card));
  return {
    name: playerName(text, player),
    look: looks[seat]!,
    picture: status.pictures?.[seat],
    total: player.score ?? 0,
    rounds: state.rounds.map(({ winner, points }) =>
      areOneSide(state, seat, winner) ? points : 0,
    ),
    detail: html`${player.out ? text.out : nothing} <span class="left-over">${cards}</span>
      <b>${won || (hand && `= ${number(hand.points)}`)}</b>`,
    own: seat === state.seat,
  };
}

/** The winners' faces, and everyone from first to last with the hand that they were left with. */
function renderScores(context: Context) {
  const { state, status, looks, text, number } = context;
  const seats = [...state.players.keys()];
  const winners = seats.filter((seat) =>
    areOneSide(state, seat, state.winner ?? roundWinner(state)),
  );
  const rows = seats.map((seat) => standingOf(context, seat));
  return html`<div class="winners">
      ${winners.map((seat) => html`<span>${CROWN}${face(looks[seat]!, status.pictures?.[seat])}</span>`)}
    </div>
    ${standings({ label: text.scores, rows, target: state.target, number })}`;
}

const detailOf = (context: Context) => `${ending(context)} ${sum(context)}`.trim();
const classOf = ({ state }: Context) => `results ${state.players.length > 5 ? 'many' : ''}`;

export function renderRoundResults(
  context: Context,
  nextRound: UnoMove | undefined,
  send: (intent: UnoIntent) => void,
) {
  const { state, status, text } = context;
  const isWaiting = status.cutOff || status.ready?.includes(state.seat ?? -1);
  return dialog({
    name: classOf(context),
    title: headline(context),
    content: html`<p class="muted">${detailOf(context)} · ${text.firstTo(state.target)}</p>
      ${renderScores(context)}`,
    actions: isWaiting
      ? html`<p role="status">${status.cutOff ? text.cutOff : text.waitingForOthers}</p>`
      : nextRound && button(text.nextRound, () => send({ ...nextRound }), { primary: true }),
  });
}

/** For the kit's end screen. `send` is there if this screen may start and leave matches. */
export function matchResults(context: Context, send?: (intent: UnoIntent) => void): EndScreen {
  const { state, status, text, number } = context;
  const winner = state.winner ?? roundWinner(state);
  const isOurs = (seat: number) => areOneSide(state, seat, winner);
  const won =
    state.seat === null
      ? state.players.some(({ bot }, seat) => !bot && isOurs(seat))
      : isOurs(state.seat);
  const isRecord =
    won && !status.watching && (state.players[winner]?.score ?? 0) > (status.toBeat ?? Infinity);
  return {
    name: classOf(context),
    title: text.title,
    headline: headline(context),
    detail: detailOf(context),
    score: null,
    won,
    record: isRecord && text.endingRecord,
    facts:
      won && status.best
        ? [{ name: 'best', label: text.endingBest, value: number(status.best) }]
        : [],
    content: renderScores(context),
    action: send ? { label: text.playAgain, press: () => send({ type: 'new-match' }) } : null,
    otherActions: status.cutOff
      ? html`<p role="status">${text.cutOff}</p>`
      : send && button(text.mainMenu, () => send({ type: 'leave' })),
  };
}
