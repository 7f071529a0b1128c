import * as kit from 'arcade-elements/kit/rules';
import * as v from 'valibot';

// A card is a number from 0 to 51: thirteen each of clubs, diamonds, hearts and spades.
const DECK = [...Array(52).keys()];
const [TWO_OF_CLUBS, QUEEN_OF_SPADES, HEARTS, MOON] = [0, 49, 2, 26];
const SEATS = [0, 1, 2, 3];
/** How many seats further cards are passed, hand by hand: left, right, across, and not at all. */
const PASSES = [1, 3, 2, 0];

type Play = { seat: number; card: number };
type Game = ReturnType<typeof setup>;

const suitOf = (card: number) => Math.floor(card / 13);
const isHeart = (card: number) => suitOf(card) === HEARTS;
const pointsOf = (card: number) => (card === QUEEN_OF_SPADES ? 13 : Number(isHeart(card)));
const sorted = (cards: number[]) => cards.sort((a, b) => a - b);
const totalsOf = ({ rounds }: Game) =>
  SEATS.map((seat) => rounds.reduce((sum, points) => sum + points[seat]!, 0));
const leadersOf = (totals: number[]) => SEATS.filter((at) => totals[at] === Math.min(...totals));

function phaseOf(game: Game) {
  if (game.plays.length < 52) return game.turn === null ? 'passing' : 'playing';
  return Math.max(...totalsOf(game)) < game.target ? 'scored' : 'over';
}

function deal(random: kit.Random, round: number) {
  const deck = kit.shuffle(random, [...DECK]);
  const hands = SEATS.map((seat) => sorted(deck.slice(seat * 13, seat * 13 + 13)));
  const pass = PASSES[round % 4]!;
  // No seat is on turn while cards are being passed, or once the hand has been scored.
  const turn = pass ? null : hands.findIndex((hand) => hand.includes(TWO_OF_CLUBS));
  const passed = SEATS.map((): number[] => []);
  return { hands, pass, passed, turn, plays: [] as Play[], taken: [0, 0, 0, 0] };
}

function setup(options: { players: kit.Entrant[]; target: number }, random: kit.Random) {
  const names = options.players.map(({ name }) => name);
  return { names, target: options.target, random, rounds: [] as number[][], ...deal(random, 0) };
}

/** What the card after `count` plays must be: the first of these that its player can manage. */
function dutiesAfter(plays: Play[], count: number) {
  const duty = <Rule extends string>(rule: Rule, fits: (card: number) => boolean) => ({
    rule,
    fits,
  });
  if (count === 0) return [duty('open', (card) => card === TWO_OF_CLUBS)];
  if (count % 4 === 0) {
    const isBroken = plays.some(({ card }, index) => index < count && isHeart(card));
    return isBroken ? [] : [duty('unbroken', (card) => !isHeart(card))];
  }
  const led = suitOf(plays[count - (count % 4)]!.card);
  const follow = duty('follow', (card) => suitOf(card) === led);
  return count < 4 ? [follow, duty('firstTrick', (card) => !pointsOf(card))] : [follow];
}

/** The cards that a seat may play or pass now, and the rule that bars the others. */
function choiceOf({ hands, passed, plays, turn }: Game, seat: number) {
  const hand = hands[seat]!;
  if (turn === null) return { cards: passed[seat]!.length ? [] : hand };
  if (turn !== seat) return { cards: [] };
  const duty = dutiesAfter(plays, plays.length).find(({ fits }) => hand.some(fits));
  return { cards: duty ? hand.filter(duty.fits) : hand, rule: duty?.rule };
}

function legal(game: Game, seat: number) {
  if (phaseOf(game) === 'scored') return [{ type: 'deal', seat } as const];
  const { cards } = choiceOf(game, seat);
  if (game.turn !== null) return cards.map((card) => ({ type: 'play', seat, card }) as const);
  const above = (card: number) => cards.filter((other) => other > card);
  return cards
    .flatMap((a) => above(a).flatMap((b) => above(b).map((c) => [a, b, c])))
    .map((three) => ({ type: 'pass' as const, seat, cards: three }));
}

function pass(game: Game, { seat, cards }: { seat: number; cards: number[] }) {
  const { hands, passed } = game;
  passed[seat] = sorted([...cards]);
  hands[seat] = hands[seat]!.filter((card) => !cards.includes(card));
  if (passed.some((three) => !three.length)) return;
  game.hands = hands.map((hand, to) => sorted([...hand, ...passed[(to + 4 - game.pass) % 4]!]));
  game.turn = game.hands.findIndex((hand) => hand.includes(TWO_OF_CLUBS));
}

function play(game: Game, { seat, card }: Play) {
  const { hands, plays, taken } = game;
  hands[seat] = hands[seat]!.filter((each) => each !== card);
  game.turn = (seat + 1) % 4;
  if (plays.push({ seat, card }) % 4) return;
  const trick = plays.slice(-4);
  game.turn = winnerOf(trick);
  for (const each of trick) taken[game.turn]! += pointsOf(each.card);
  if (plays.length < 52) return;
  game.turn = null;
  // Whoever takes every point has shot the moon: the others get them instead.
  game.rounds.push(taken.map((points) => (taken.includes(MOON) ? MOON - points : points)));
}

const winnerOf = (trick: Play[]) =>
  trick.reduce((best, next) =>
    suitOf(next.card) === suitOf(best.card) && next.card > best.card ? next : best,
  ).seat;

function view(game: Game, seat: number | null) {
  const { names, hands, plays, taken, rounds, pass, target } = game;
  const totals = totalsOf(game);
  const trick = plays.slice(-(plays.length % 4 || 4));
  const choice = seat === null ? undefined : choiceOf(game, seat);
  return structuredClone({
    phase: phaseOf(game),
    players: names.map((name, each) => ({
      name,
      cards: hands[each]!.length,
      taken: taken[each]!,
      total: totals[each]!,
    })),
    turn: SEATS.filter((each) => choiceOf(game, each).cards.length),
    trick: { plays: trick, winner: trick.length === 4 ? winnerOf(trick) : null },
    own: choice ? { hand: hands[seat!]!, passed: game.passed[seat!]!, ...choice } : null,
    ...{ plays, rounds, pass, target, leaders: leadersOf(totals) },
  } as const);
}

/** Deals again all that a seat cannot see, in a way that fits all that it has seen. */
function redeal(game: Game, seat: number, random: kit.Random) {
  const { hands, passed, plays, turn } = game;
  const others = SEATS.filter((each) => each !== seat);
  // A pass that has arrived is only a memory, and those of the others are not this seat's.
  if (turn !== null || plays.length) for (const each of others) passed[each] = [];
  // Whoever did not do a duty, such as to follow suit, holds no card that would have done it.
  const lacks = plays.flatMap(({ seat, card }, count) =>
    dutiesAfter(plays, count).flatMap(({ fits }) => (fits(card) ? [] : { seat, fits })),
  );
  function holdersOf(card: number) {
    if (turn !== null && card === TWO_OF_CLUBS) return [turn];
    if (passed[seat]!.includes(card)) return [(seat + game.pass) % 4];
    return others.filter((each) => !lacks.some((lack) => lack.seat === each && lack.fits(card)));
  }
  const piles = others.flatMap((each) => [hands, passed].map((of) => ({ each, pile: of[each]! })));
  // The cards with the fewest possible holders go first, so that a deal is seldom stuck.
  const unseen = kit
    .shuffle(random, sorted(piles.flatMap(({ pile }) => pile)))
    .map((card) => ({ card, holders: holdersOf(card) }))
    .sort((a, b) => a.holders.length - b.holders.length);
  for (let isDealt = false; !isDealt;) {
    const places = piles.flatMap(({ each, pile }) => pile.map((_, at) => ({ each, pile, at })));
    kit.shuffle(random, places);
    isDealt = unseen.every(({ card, holders }) => {
      const index = places.findIndex(({ each }) => holders.includes(each));
      for (const { pile, at } of index < 0 ? [] : places.splice(index, 1)) pile[at] = card;
      return index >= 0;
    });
  }
  for (const { pile } of piles) sorted(pile);
}

const [seat, card] = [kit.wholeNumber(0, 3), kit.wholeNumber(0, 51)];

export const hearts = kit.defineGame({
  name: 'hearts',
  players: { min: 4, max: 4 },
  options: { target: v.optional(kit.wholeNumber(1, 500), 100) },
  intents: { pass: { seat, cards: kit.listOf(card, 3, 3) }, play: { seat, card }, deal: { seat } },
  setup,
  legal,
  view,
  redeal,
  apply(game, move) {
    const { seat, type } = move;
    const phase = phaseOf(game);
    const may = (cards: number[]) => choiceOf(game, seat).cards.filter((at) => cards.includes(at));
    if (type === 'play' && phase === 'playing' && may([move.card]).length) play(game, move);
    else if (type === 'pass' && phase === 'passing' && may(move.cards).length === 3)
      pass(game, move);
    else if (type === 'deal' && phase === 'scored')
      Object.assign(game, deal(game.random, game.rounds.length));
    else return kit.unlessLegal(move, legal(game, seat));
  },
  result(game) {
    if (phaseOf(game) !== 'over') return null;
    const totals = totalsOf(game);
    return { winners: leadersOf(totals), score: Math.max(...totals) - Math.min(...totals) };
  },
  online: {
    hostOptions: ['target'],
    nextRound: (game) => (phaseOf(game) === 'scored' ? { type: 'deal', seat: 0 } : null),
  },
});
