// Games as someone would write them from the manual, with none of the precautions that we know.
import {
  defineGame,
  nextBelow,
  shuffle,
  unlessLegal,
  wholeNumber,
} from 'arcade-elements/kit/rules';

const seat = wholeNumber(0, 5);
const best = (scores) => {
  const score = Math.max(...scores);
  return { score, winners: scores.flatMap((own, index) => (own === score ? index : [])) };
};

const bids = ({ picks, round }, seat) =>
  round < 3 && picks[seat] === null
    ? [1, 2, 3, 4].map((number) => ({ type: 'pick', seat, number }))
    : [];

/** All pick a number in secret, at once. One that nobody else has picked scores. */
export const lonelyNumber = defineGame({
  name: 'lonely-number',
  players: { min: 2, max: 6 },
  intents: { pick: { seat, number: wholeNumber(1, 4) }, stumble: { seat } },
  setup: ({ players }) => ({
    round: 0,
    picks: players.map(() => null),
    scores: players.map(() => 0),
    shown: [],
  }),
  legal: bids,
  apply(state, move) {
    if (move.type === 'stumble') {
      state.scores[move.seat] = 99;
      throw new Error('A bug.');
    }
    if (state.picks[move.seat] !== null) return { code: 'has-picked', message: 'Wait.' };
    state.picks[move.seat] = move.number;
    if (state.picks.includes(null)) return;
    state.picks.forEach((pick, seat, all) => {
      if (all.indexOf(pick) === all.lastIndexOf(pick)) state.scores[seat] += pick;
    });
    state.shown.push(state.picks);
    state.picks = state.picks.map(() => null);
    state.round++;
  },
  view: (state, seat) => ({
    round: state.round,
    scores: [...state.scores],
    shown: structuredClone(state.shown),
    waiting: state.picks.map((pick) => pick === null),
    secret: state.picks[seat] ?? null,
    legal: bids(state, seat),
  }),
  result: ({ round, scores }) => (round < 3 ? null : best(scores)),
});

const PULLS = 6;

/** Everyone pulls as fast as they can, while a gust moves the rope twenty times a second. */
export const tugOfWar = defineGame({
  name: 'tug-of-war',
  players: { min: 2, max: 6 },
  intents: { pull: { seat } },
  setup: ({ players }, random) => ({
    random,
    ms: 0,
    ticks: 0,
    rope: 0,
    pulls: players.map(() => 0),
  }),
  apply(state, { seat }) {
    if (state.pulls[seat] === PULLS) return { code: 'spent', message: 'No strength left.' };
    state.pulls[seat]++;
    state.rope += (seat % 2 ? 1 : -1) * (1 + (state.ticks % 3));
  },
  clock: {
    advance(state, ms) {
      const { ticks } = state;
      for (state.ms += ms; state.ms >= 50; state.ms -= 50, state.ticks++) {
        state.rope += nextBelow(state.random, 3) - 1;
      }
      return state.ticks > ticks;
    },
    wakeInMs: ({ ms, pulls }) => (pulls.every((count) => count === PULLS) ? null : 50 - ms),
  },
  view: ({ ticks, rope, pulls }) => ({ ticks, rope, pulls: [...pulls] }),
  result: ({ rope, pulls }) =>
    pulls.every((count) => count === PULLS)
      ? { score: Math.abs(rope), winners: [rope > 0 ? 1 : 0] }
      : null,
});
export { PULLS };

const plays = ({ hands, turn }, seat) =>
  seat === turn ? hands[seat].map((card) => ({ type: 'play', seat, card })) : [];

/** Each holds three cards, and plays one in turn. The highest of a trick takes it. */
export const highCard = defineGame({
  name: 'high-card',
  players: { min: 2, max: 6 },
  intents: { play: { seat, card: wholeNumber(0, 51) } },
  setup({ players }, random) {
    const deck = shuffle(random, [...Array(52).keys()]);
    return {
      hands: players.map(() => deck.splice(0, 3)),
      tricks: players.map(() => 0),
      table: [],
      turn: 0,
    };
  },
  legal: plays,
  apply(state, move) {
    const refusal = unlessLegal(move, plays(state, move.seat));
    if (refusal) return refusal;
    const { hands, table, tricks } = state;
    table.push(...hands[move.seat].splice(hands[move.seat].indexOf(move.card), 1));
    state.turn = (state.turn + 1) % hands.length;
    if (state.turn === 0) tricks[table.indexOf(Math.max(...table))]++;
    if (state.turn === 0) state.table = [];
  },
  view: (state, seat) => ({
    table: [...state.table],
    tricks: [...state.tricks],
    secret: state.hands[seat]?.slice() ?? null,
    legal: plays(state, seat),
  }),
  result: ({ hands, tricks }) => (hands.flat().length ? null : best(tricks)),
});

export const games = [lonelyNumber, tugOfWar, highCard];
