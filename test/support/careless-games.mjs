// Games that each do one thing which an author may well do, and which the kit must bear.
import { defineGame, nextBelow, shuffle, wholeNumber } from 'arcade-elements/kit/rules';
import * as v from 'valibot';

const seat = wholeNumber(0, 2);
const fail = (rule) => {
  throw new Error(`A bug in ${rule}.`);
};

/** Two seats count to six in turn. */
export const counting = (name, rules) =>
  defineGame({
    name,
    players: { min: 2, max: 3 },
    intents: { go: { seat } },
    setup: () => ({ count: 0, ms: 0 }),
    legal: ({ count }, seat) => (seat === count % 2 ? [{ type: 'go', seat }] : []),
    apply: (state) => void state.count++,
    view: (state) => ({ ...state }),
    result: ({ count }) => (count < 6 ? null : { score: 6, winners: [1] }),
    ...rules,
  });

export const clock = { advance: (state, ms) => void (state.ms += ms), wakeInMs: () => 100 };

export const badLegal = counting('bad-legal', {
  legal: ({ count }, seat) => (count ? fail('legal') : [{ type: 'go', seat }]),
});

export const badWaiting = counting('bad-waiting', {
  online: { waitingFor: ({ count }) => (count ? fail('waitingFor') : [0]) },
});

const badRound = counting('bad-round', {
  online: { nextRound: ({ count }) => (count ? fail('nextRound') : null) },
});

/** Its view fails after a quarter of a second, until somebody has moved. */
export const badTick = counting('bad-tick', {
  clock,
  view: (state) => (state.ms > 250 && !state.count ? fail('view') : { ...state }),
});

export const setInView = counting('set-in-view', {
  view: ({ count }) => (count ? { count, seen: new Set([count]) } : { count }),
});

/** All move by day. By night only the wolf does, and no view tells the others who that is. */
export const werewolf = counting('werewolf', {
  setup: ({ players }, random) => ({ wolf: nextBelow(random, players.length), count: 0 }),
  legal: ({ wolf, count }, seat) => (seat === (count % 2 ? wolf : 0) ? [{ type: 'go', seat }] : []),
  view: ({ wolf, count }, seat) => ({ count, isWolf: seat === wolf }),
});

/** The same on a shuffled map that all see, with a day that ends by the clock. */
export const village = counting('village', {
  setup: ({ players }, random) => ({
    map: shuffle(random, [...Array(9).keys()]),
    wolf: nextBelow(random, players.length),
    count: 0,
    ms: 0,
  }),
  clock,
  legal: ({ wolf, ms }, seat) => (ms < 30_000 || seat === wolf ? [{ type: 'go', seat }] : []),
  view: ({ map, ms, wolf }, seat) => ({ map: [...map], ms, isWolf: seat === wolf }),
});

/** Whoever holds the ace may answer a move. The card that lies open makes all deals look different. */
export const trump = counting('trump', {
  setup: ({ players }, random) => ({
    hands: shuffle(random, [...players.keys()]),
    open: nextBelow(random, 2 ** 30),
    count: 0,
  }),
  legal: ({ hands }, seat) => (seat === 0 || hands[seat] === 0 ? [{ type: 'go', seat }] : []),
  view: ({ hands, open }, seat) => ({ open, hand: hands[seat] }),
  redeal({ hands }, seat, random) {
    const others = shuffle(random, hands.toSpliced(seat, 1));
    hands.splice(0, Infinity, ...others.toSpliced(seat, 0, hands[seat]));
  },
});

/** The lowest card must lead, and all see whose turn that is. */
export const lowestLeads = counting('lowest-leads', {
  setup({ players }, random) {
    const hands = shuffle(random, [...players.keys()]);
    return { hands, turn: hands.indexOf(0), count: 0 };
  },
  legal: ({ hands, turn }, seat) => (seat === turn && !hands[seat] ? [{ type: 'go', seat }] : []),
  view: ({ hands, turn }, seat) => ({ turn, hand: hands[seat] }),
});

/** Its one bot always has a move. */
const raid = counting('raid', {
  clock,
  setup: () => ({ votes: [0, 0], ms: 0 }),
  legal: (_, seat) => [{ type: 'go', seat }],
  apply: ({ votes }, { seat }) => void votes[seat]++,
  view: ({ votes }) => ({ votes: [...votes] }),
  result: () => null,
  bots: {
    create:
      (_, { seat }) =>
      () => ({ type: 'go', seat }),
    turns: () => [{ seat: 1, name: 'Bot', level: 'easy', seed: 1, delayMs: 100 }],
  },
  online: { turnSeconds: 5 },
});

/** A seat may vote again and again, until all have voted. */
export const vote = counting('vote', {
  setup: ({ players }) => ({ votes: players.map(() => 0) }),
  legal: (_, seat) => [{ type: 'go', seat }],
  apply: ({ votes }, { seat }) => void votes[seat]++,
  view: ({ votes }) => ({ votes: [...votes] }),
  result: ({ votes }) => (votes.includes(0) ? null : { score: 0, winners: [] }),
});

/** Each move is as large as a drawing, and `apply` uses up its list. */
export const sketch = counting('sketch', {
  intents: { draw: { seat, strokes: v.array(v.string()) } },
  apply(state, { strokes }) {
    while (strokes.length) state.count += strokes.pop().length;
  },
  legal: undefined,
  result: () => null,
});

const loneWolf = counting('lone-wolf', {
  setup: () => ({ count: 0 }),
  legal: (_, seat) => (seat ? [{ type: 'go', seat }] : []),
  view: ({ count }, seat) => ({ count, isWolf: seat === 1 }),
  result: () => null,
  online: { secretTurns: true, turnSeconds: 5 },
});

export const games = [
  loneWolf,
  raid,
  badWaiting,
  badRound,
  badLegal,
  badTick,
  setInView,
  werewolf,
  vote,
];
