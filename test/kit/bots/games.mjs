// Small games as a stranger would write them. Each takes changes to its rules, to plant a fault.
import * as kit from 'arcade-elements/kit/rules';
import * as v from 'valibot';

const seat = kit.wholeNumber(0, 3);
export const range = (length) => [...Array(length).keys()];
const bestOf = (scores) => range(scores.length).filter((at) => scores[at] === Math.max(...scores));

/** `move` is called with legal moves only. */
function define({ move, ...base }, changes = {}) {
  const rules = {
    players: { min: 2, max: 2 },
    apply: (state, intent) =>
      kit.unlessLegal(intent, base.legal(state, intent.seat)) ?? void move(state, intent),
    ...base,
  };
  return kit.defineGame({
    ...rules,
    ...(typeof changes === 'function' ? changes(rules) : changes),
  });
}

/** Take one to three; whoever takes the last wins. Leaving a multiple of four wins. */
export const nim = (changes, pile = 10) =>
  define(
    {
      name: 'nim',
      intents: { take: { seat, count: kit.wholeNumber(1, 3) } },
      setup: () => ({ pile, turn: 0 }),
      legal: (state, seat) =>
        range(seat === state.turn ? Math.min(3, state.pile) : 0).map((less) => ({
          type: 'take',
          seat,
          count: less + 1,
        })),
      move(state, { count }) {
        state.pile -= count;
        state.turn = 1 - state.turn;
      },
      view: (state) => ({ ...state }),
      result: ({ pile, turn }) => (pile ? null : { score: 1, winners: [1 - turn] }),
    },
    changes,
  );

export function ownShuffle(random, items) {
  const rest = items.splice(0);
  while (rest.length) items.push(...rest.splice(kit.nextBelow(random, rest.length), 1));
  return items;
}

/** Gathers the unseen cards as they lie, shuffles them, and puts them back. */
export const redealWith = (shuffle) => (state, seat, random) => {
  const piles = [...state.hands.filter((_, other) => other !== seat), state.deck];
  const unseen = shuffle(random, piles.flat());
  for (const pile of piles) pile.splice(0, pile.length, ...unseen.splice(0, pile.length));
};

/** Four tricks, each to the highest card. Cards are objects, and some stay in the deck. */
export const tricks = (changes) =>
  define(
    {
      name: 'tricks',
      players: { min: 2, max: 4 },
      intents: { play: { seat, rank: kit.wholeNumber(0, 19) } },
      setup({ players }, random) {
        const cards = range(20).map((rank) => ({ rank, red: rank % 2 === 0 }));
        const deck = kit.shuffle(random, cards);
        const hands = players.map(() => deck.splice(0, 4));
        return { hands, deck, trick: [], won: players.map(() => 0) };
      },
      legal: ({ hands, trick }, seat) =>
        seat === trick.length ? hands[seat].map(({ rank }) => ({ type: 'play', seat, rank })) : [],
      move(state, { seat, rank }) {
        state.hands[seat] = state.hands[seat].filter((card) => card.rank !== rank);
        if (state.trick.push(rank) < state.hands.length) return;
        state.won[bestOf(state.trick.splice(0))[0]]++;
      },
      view: ({ hands, trick, won }, seat) =>
        structuredClone({ hand: hands[seat] ?? [], trick, won }),
      result: ({ hands, won }) =>
        hands.flat().length ? null : { score: Math.max(...won), winners: bestOf(won) },
      redeal: redealWith(kit.shuffle),
    },
    changes,
  );

export const SIGNS = ['rock', 'paper', 'scissors', 'well'];
const BEATS = { rock: ['scissors'], paper: ['rock', 'well'], scissors: ['paper'] };
const beats = (one, other) => (BEATS[one] ?? ['rock', 'scissors']).includes(other);

/** Rock, paper, scissors and a well, which beats all that the rock does, and the rock. */
export const signs = (changes) =>
  define(
    {
      name: 'signs',
      intents: { show: { seat, sign: v.picklist(SIGNS) } },
      setup: () => ({ signs: [null, null] }),
      legal: ({ signs }, seat) =>
        signs[seat] ? [] : SIGNS.map((sign) => ({ type: 'show', seat, sign })),
      move: ({ signs }, { seat, sign }) => (signs[seat] = sign),
      view: ({ signs }) => ({
        signs: signs.map((sign) => (signs.every(Boolean) ? sign : !!sign)),
      }),
      result: ({ signs }) =>
        signs.every(Boolean)
          ? { score: 1, winners: [0, 1].filter((seat) => beats(signs[seat], signs[1 - seat])) }
          : null,
      redeal({ signs }, seat, random) {
        if (signs[1 - seat] && !signs[seat]) signs[1 - seat] = kit.pick(random, SIGNS);
      },
    },
    changes,
  );

/** Guess the next of five coins. All seats see the same, and none sees the coins. */
export const coins = (changes) =>
  define(
    {
      name: 'coins',
      intents: { guess: { seat, side: kit.wholeNumber(0, 1) } },
      setup: (_, random) => ({ coins: range(5).map(() => kit.nextBelow(random, 2)), won: [0, 0] }),
      legal: ({ coins }, seat) =>
        coins.length && seat !== coins.length % 2
          ? [0, 1].map((side) => ({ type: 'guess', seat, side }))
          : [],
      move: ({ coins, won }, { seat, side }) => (won[seat] += coins.pop() === side ? 1 : 0),
      view: ({ coins, won }) => ({ left: coins.length, won: [...won] }),
      result: ({ coins, won }) => (coins.length ? null : { score: 1, winners: bestOf(won) }),
    },
    changes,
  );

/** Roll on, or bank the turn's points; a one loses them. The dice are a generator in the state. */
export const pig = (changes) =>
  define(
    {
      name: 'pig',
      intents: { roll: { seat }, bank: { seat } },
      setup: (_, random) => ({ random, banked: [0, 0], atStake: 0, turn: 0 }),
      legal: ({ turn, atStake }, seat) =>
        seat === turn ? ['roll', ...(atStake ? ['bank'] : [])].map((type) => ({ type, seat })) : [],
      move(state, { type, seat }) {
        const die = type === 'roll' ? kit.nextBelow(state.random, 6) + 1 : 0;
        if (die > 1) return (state.atStake += die);
        if (!die) state.banked[seat] += state.atStake;
        Object.assign(state, { atStake: 0, turn: 1 - seat });
      },
      view: ({ banked, atStake, turn }) => ({ banked: [...banked], atStake, turn }),
      result: ({ banked }) =>
        Math.max(...banked) < 30 ? null : { score: 1, winners: bestOf(banked) },
    },
    changes,
  );

/** For 300 turns, take three of thirteen numbers. The least in all wins: too far off to play to. */
export const threes = (changes) => {
  const above = (number) => range(13).slice(number + 1);
  const all = range(13).flatMap((a) => above(a).flatMap((b) => above(b).map((c) => [a, b, c])));
  return define(
    {
      name: 'threes',
      intents: { take: { seat, three: kit.listOf(kit.wholeNumber(0, 12), 3, 3) } },
      setup: () => ({ turns: 0, players: [{ cost: 0 }, { cost: 0 }] }),
      legal: ({ turns }, seat) =>
        seat === turns % 2 && turns < 300
          ? (turns ? all.slice(0, 2) : all).map((three) => ({ type: 'take', seat, three }))
          : [],
      move(state, { seat, three }) {
        state.players[seat].cost += three.reduce((sum, number) => sum + number);
        state.turns++;
      },
      view: (state) => structuredClone(state),
      result: ({ turns, players }) =>
        turns < 300 ? null : { score: 1, winners: bestOf(players.map(({ cost }) => -cost)) },
    },
    changes,
  );
};

/** Seats 0 and 2 are a team. Seat 0 names who chooses the winning team. */
export const partners = (changes) =>
  define(
    {
      name: 'partners',
      players: { min: 4, max: 4 },
      intents: { name: { seat, pick: seat } },
      setup: () => ({ picks: [] }),
      legal: ({ picks }, seat) =>
        seat === (picks[0] ?? 0) && picks.length < 2
          ? (seat ? [0, 1] : [1, 2, 3]).map((pick) => ({ type: 'name', seat, pick }))
          : [],
      move: ({ picks }, { pick }) => picks.push(pick),
      view: ({ picks }) => ({ picks: [...picks] }),
      result: ({ picks: [, team] }) =>
        team === undefined ? null : { score: 1, winners: [team, team + 2] },
    },
    changes,
  );

/** Tap as often as you can in three seconds. */
export const taps = (changes) =>
  define(
    {
      name: 'taps',
      intents: { tap: { seat } },
      setup: () => ({ leftMs: 3000, taps: [0, 0] }),
      legal: ({ leftMs }, seat) => (leftMs ? [{ type: 'tap', seat }] : []),
      move: ({ taps }, { seat }) => taps[seat]++,
      clock: {
        advance: (state, ms) => void (state.leftMs = Math.max(0, state.leftMs - ms)),
        wakeInMs: ({ leftMs }) => leftMs || null,
      },
      view: ({ leftMs, taps }) => ({ leftMs, taps: [...taps] }),
      result: ({ leftMs, taps }) => (leftMs ? null : { score: 1, winners: bestOf(taps) }),
    },
    changes,
  );
