import * as kit from 'arcade-elements/kit/rules';

const HAND_SIZE = 5;

// A card is a number from 0 to 51: thirteen each of clubs, diamonds, hearts and spades.
const rankOf = (card: number) => card % 13;
const sorted = (cards: number[]) => cards.sort((a, b) => a - b);

type Game = ReturnType<typeof setup>;

function setup({ players }: { players: kit.Entrant[] }, random: kit.Random) {
  const deck = kit.shuffle(random, [...Array(52).keys()]);
  return {
    names: players.map(({ name }) => name),
    hands: players.map(() => sorted(deck.splice(0, HAND_SIZE))),
    deck,
    tricks: players.map(() => 0),
    // A full trick stays here, with its winner, until the next card is led.
    trick: { plays: [] as { seat: number; card: number }[], winner: null as number | null },
    turn: 0 as number | null,
  };
}

function legal(game: Game, seat: number) {
  const cards = seat === game.turn ? game.hands[seat] : [];
  return cards.map((card) => ({ type: 'play' as const, seat, card }));
}

function play(game: Game, seat: number, card: number) {
  if (game.trick.winner !== null) game.trick = { plays: [], winner: null };
  const { hands, trick } = game;
  hands[seat] = hands[seat].filter((each) => each !== card);
  trick.plays.push({ seat, card });
  game.turn = (seat + 1) % hands.length;
  if (trick.plays.length < hands.length) return;

  // Of equal cards, the first wins.
  const [best] = trick.plays.toSorted((a, b) => rankOf(b.card) - rankOf(a.card));
  trick.winner = best.seat;
  game.tricks[best.seat]++;
  game.turn = hands[seat].length ? best.seat : null;
}

const leadersOf = ({ tricks }: Game) =>
  [...tricks.keys()].filter((seat) => tricks[seat] === Math.max(...tricks));

export const highCard = kit.defineGame({
  name: 'high-card',
  players: { min: 2, max: 6 },
  intents: { play: { seat: kit.wholeNumber(0, 5), card: kit.wholeNumber(0, 51) } },
  setup,
  legal,

  apply(game, move) {
    const refusal = kit.unlessLegal(move, legal(game, move.seat));
    if (refusal) return refusal;
    play(game, move.seat, move.card);
  },

  // All that a seat may see. A spectator's seat is null.
  view: (game, seat) => ({
    players: game.names.map((name, each) => ({
      name,
      cards: game.hands[each].length,
      tricks: game.tricks[each],
    })),
    hand: seat === null ? [] : [...game.hands[seat]],
    playable: seat === null ? [] : legal(game, seat).map(({ card }) => card),
    trick: structuredClone(game.trick),
    turn: game.turn,
    leaders: leadersOf(game),
  }),

  // Shuffles all that a seat cannot see. The bot plays on such deals, and the checker finds leaks.
  redeal(game, seat, random) {
    const hidden = [game.deck, ...game.hands.filter((_, each) => each !== seat)];
    const cards = kit.shuffle(random, hidden.flat());
    for (const pile of hidden) pile.splice(0, pile.length, ...sorted(cards.splice(0, pile.length)));
  },

  result: (game) =>
    game.turn === null ? { winners: leadersOf(game), score: Math.max(...game.tricks) } : null,
});
