// Information set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Each playout has
// a deal of its own, and all share one tree of moves.
import { copyState } from '../match/copy-state.js';
import {
  createRandom,
  nextBelow,
  nextFraction,
  pick,
  shuffle,
  type Random,
} from '../rules/random.js';
import { textOf } from './paths.js';
import { HORIZON, leadsOf, type Scoring } from './scoring.js';
import { generatorsIn, reseed, type Move, type Simulator } from './simulator.js';

const TUNING = {
  /** The weight of trying a move again, against its record so far. */
  exploration: 0.7,
  /** The same where there are scores, whose rewards lie closer together. */
  explorationWithScores: 0.3,
  /** Seats that move at once choose by chance this often, or their choices would fall into step. */
  strayShare: 0.3,
  /** A move with this share of the best one's visits is as good as it, for a seat that must vary. */
  nearlyBest: 0.5,
  /** A playout that is this long counts as a draw. */
  longestPlayout: 400,
  /** How often a playout looks at the scores, to see if the round has ended. */
  movesPerLook: 6,
  /** What copying a state counts as, and redealing it. */
  workPerCopy: 6,
  workPerRedeal: 30,
  /** A longer list of moves is cut to a shortlist, with a share of the budget. */
  mostMoves: 30,
  shortlist: 10,
  shortlistShare: 0.5,
  /** A position with more moves than this gets no node: each would be tried once at most. */
  widestNode: 100,
};

/** The record of one move in one position. */
class Arm {
  visits = 0;
  reward = 0;
  /** How often it could have been chosen, which with hidden cards is not always. */
  offers = 0;
  winsAtOnce = false;

  get mean() {
    return this.reward / this.visits;
  }
}

class Node {
  /** By move. A move names its seat, so seats that move at once each have their own. */
  readonly arms = new Map<string, Arm>();
  /** By the moves that all seats made here. */
  readonly children = new Map<string, Node>();
}

export interface Position {
  /** It must hold nothing that the seat cannot know. */
  readonly state: unknown;
  readonly seat: number;
  readonly scoring: Scoring | null;
  readonly seed: string;
}

export class Search {
  readonly #root = new Node();
  readonly #generators;
  readonly #leads;
  readonly #exploration;

  constructor(
    readonly game: Simulator,
    readonly position: Position,
  ) {
    const { state, scoring } = position;
    this.#generators = generatorsIn(state);
    this.#leads = scoring && leadsOf(scoring.scores(state));
    this.#exploration = scoring ? TUNING.explorationWithScores : TUNING.exploration;
  }

  /** The best of these moves that so much work can find. It yields after each playout. */
  *best(legal: readonly Move[], budget: number): Generator<void, Move> {
    const { game, position } = this;
    const end = game.work + budget;
    const random = createRandom(position.seed);
    let moves = shuffle(random, [...legal]);
    if (moves.length > TUNING.mostMoves) {
      moves = yield* this.#shortlist(moves, game.work + budget * TUNING.shortlistShare);
    }
    const arms = this.#armsFor(this.#root, moves);
    const start = game.work;
    for (let playouts = 1; game.work < end; playouts++) {
      const index = this.#select(arms, random);
      const arm = arms[index]!;
      // Each move meets the same deals in the same order, so that luck cancels out between them.
      this.#playOut(moves[index]!, arm, arm.visits);
      if (arm.winsAtOnce) return moves[index]!;
      const playoutsLeft = (playouts * (end - game.work)) / (game.work - start);
      if (arms.every((other) => other === arm || arm.visits - other.visits > playoutsLeft)) break;
      yield;
    }
    const order = (one: Arm, other: Arm) => other.visits - one.visits || other.mean - one.mean;
    const best = [...arms].sort(order)[0]!;
    if (game.waiting(position.state).length < 2) return moves[arms.indexOf(best)]!;
    // Where seats move at once, one that always chose alike would be easy to beat.
    return pick(
      random,
      moves.filter((_, at) => arms[at]!.visits >= best.visits * TUNING.nearlyBest),
    );
  }

  /** Judges moves by their parts: passing the queen with any two cards says much of all such passes. */
  *#shortlist(moves: readonly Move[], end: number) {
    const parts = new Map<string, Arm>();
    const tried = moves.map((move) => ({
      move,
      own: new Arm(),
      parts: partsOf(move).map((part) => entry(parts, part, Arm)),
    }));
    const all = new Arm();
    for (let deal = 0; this.game.work < end; deal++) {
      const { move, own, parts } = tried[deal % tried.length]!;
      const reward = this.#playOut(move, own, -1 - deal);
      if (own.winsAtOnce) return [move];
      for (const arm of [all, ...parts]) {
        arm.visits++;
        arm.reward += reward;
      }
      yield;
    }
    // The few visits that are added draw a short record towards the mean.
    const edge = ({ reward, visits }: Arm) => (reward - visits * all.mean) / (visits + 5);
    return tried
      .map(({ move, parts }) => ({ move, worth: parts.reduce((sum, arm) => sum + edge(arm), 0) }))
      .sort((one, other) => other.worth - one.worth)
      .slice(0, TUNING.shortlist)
      .map(({ move }) => move);
  }

  #armsFor({ arms }: Node, moves: readonly Move[]) {
    return moves.map((move) => entry(arms, JSON.stringify(move), Arm));
  }

  /** UCB1, among the moves that this deal allows. */
  #select(arms: readonly Arm[], random: Random) {
    const untried: number[] = [];
    let best = 0;
    let bestBound = -Infinity;
    for (const [index, arm] of arms.entries()) {
      if (arm.winsAtOnce) return index;
      arm.offers++;
      if (!arm.visits) untried.push(index);
      const bound = arm.mean + this.#exploration * Math.sqrt(Math.log(arm.offers) / arm.visits);
      if (bound > bestBound) [best, bestBound] = [index, bound];
    }
    return untried.length ? pick(random, untried) : best;
  }

  /** Plays one deal, down the tree and then by chance. Gives the seat's reward. */
  #playOut(first: Move, firstArm: Arm, deal: number) {
    const { game, position } = this;
    const random = createRandom(`${deal} ${position.seed}`);
    const state = copyState(position.state);
    reseed(state, random, this.#generators);
    game.rules.redeal?.(state, position.seat, random);
    game.work += TUNING.workPerCopy + (game.rules.redeal ? TUNING.workPerRedeal : 0);

    const chosen = this.#descend(state, first, firstArm, random);
    let mover = chosen.at(-1)!.seat;
    for (let count = chosen.length; !this.#isFarEnough(state, count); count++) {
      const move = game.anyMove(state, random, mover + 1);
      if (!game.step(state, move)) break;
      if (move) mover = move.seat as number;
    }

    const rewards = this.#rewards(state);
    for (const { arm, seat } of chosen) {
      arm.visits++;
      arm.reward += rewards[seat]!;
    }
    return rewards[position.seat]!;
  }

  /** Follows the tree as far as a move that is new to it. Gives the arms that were chosen. */
  #descend(state: unknown, first: Move, firstArm: Arm, random: Random) {
    const { game, position } = this;
    const isCertain = !game.rules.redeal && !this.#generators.length;
    const chosen: { arm: Arm; seat: number }[] = [];
    let node = this.#root;
    let seats = [position.seat, ...game.waiting(state).filter((seat) => seat !== position.seat)];

    while (seats.length) {
      let made = '';
      let isNew = false;
      // Seats that move at once choose in the same node, so that none answers another's move.
      for (const seat of seats) {
        let [move, arm] = [first, firstArm];
        if (chosen.length) {
          const moves = game.legal(state, seat);
          if (!moves.length) continue;
          if (moves.length > TUNING.widestNode) return chosen;
          const arms = this.#armsFor(node, moves);
          const best = this.#select(arms, random);
          const isStray = seats.length > 1 && nextFraction(random) < TUNING.strayShare;
          const index = isStray ? nextBelow(random, moves.length) : best;
          [move, arm] = [moves[index]!, arms[index]!];
        }
        chosen.push({ arm, seat });
        if (!game.play(state, move)) return chosen;
        if (isCertain && seats.length === 1 && game.seats.length > 1) {
          const winners = game.winners(state);
          arm.winsAtOnce = winners?.length === 1 && winners[0] === seat;
        }
        if (this.#isFarEnough(state, chosen.length)) return chosen;
        made += JSON.stringify(move);
        isNew ||= !arm.visits;
      }
      if (isNew) break;
      node = entry(node.children, made, Node);
      seats = game.waiting(state);
    }
    return chosen;
  }

  #isFarEnough(state: unknown, moves: number) {
    const { scoring } = this.position;
    if (moves >= TUNING.longestPlayout || this.game.rules.result(state)) return true;
    if (!scoring?.byRounds) return !!scoring && moves >= HORIZON;
    const { online } = this.game.rules;
    if (online.nextRound?.(state)) return true;
    if (online.nextRound || moves % TUNING.movesPerLook) return false;
    return leadsOf(scoring.scores(state)).some((lead, seat) => lead !== this.#leads![seat]);
  }

  /** By seat, from 0 to 1: half for the result, and half for the lead gained, if there are scores. */
  #rewards(state: unknown) {
    const { game, position } = this;
    const { scoring } = position;
    const winners = game.winners(state);
    const even = 1 / Math.max(2, game.seats.length);
    const results = game.seats.map((seat) => (winners?.length ? +winners.includes(seat) : even));
    if (!scoring) return results;
    return leadsOf(scoring.scores(state)).map((lead, seat) => {
      const gain = Math.tanh((lead - this.#leads![seat]!) / (2 * scoring.swing));
      return (results[seat]! + 0.5 + gain / 2) / 2;
    });
  }
}

function entry<T>(map: Map<string, T>, key: string, Make: new () => T) {
  let value = map.get(key);
  if (!value) map.set(key, (value = new Make()));
  return value;
}

/** Each field of a move, and each item of a field that is a list. */
const partsOf = (move: Move) =>
  Object.entries(move).flatMap(([key, field]) =>
    (Array.isArray(field) ? field : [field]).map((item) => key + textOf(item)),
  );
