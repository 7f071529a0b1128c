import type { GameName, Seed } from '../../channels/protocol.js';
import { copyState } from '../match/copy-state.js';
import type { DefinedModel } from '../rules/definition.js';
import type { ParsedIntent } from '../rules/intents.js';
import { parseModelOptions } from '../rules/options.js';
import { createRandom, nextBelow, pick, type Random } from '../rules/random.js';
import type { CompleteRules } from '../rules/rules.js';
import { findPaths, textOf, valueAt } from './paths.js';

export type Move = ParsedIntent;

/** Gives the first state of a trial game. */
export type SetUp = (seed: Seed) => unknown;

/** The options of a game that was played, without its seed, and the way to deal others like it. */
export function trialsOf(rules: CompleteRules<GameName>, played: object) {
  const options = parseModelOptions(rules.options, { ...played, daily: undefined, seed: null });
  const setUp: SetUp = (seed) =>
    rules.setup({ ...copyState(options), seed: `trial ${seed}` }, createRandom(seed));
  return { options, setUp };
}

/** Listing this many moves costs about as much as making one. */
const LISTED_PER_WORK = 10;

const isGenerator = (part: object) =>
  'count' in part && Object.keys(part).sort().join() === 'a,b,c,count';

/** Where a state keeps the random numbers that decide its next deals and dice. */
export const generatorsIn = (state: unknown) => findPaths(state, isGenerator);

/** Gives a state another future. */
export function reseed(state: unknown, random: Random, paths = generatorsIn(state)) {
  const next = () => nextBelow(random, 2 ** 32) | 0;
  for (const path of paths) {
    Object.assign(valueAt(state, path) as Random, { a: next(), b: next(), c: next(), count: 1 });
  }
}

/** The seats of a model's game, whoever sits in them. */
export function seatsOf(model: DefinedModel<GameName>) {
  const count =
    model.match().players.length ||
    Math.max(model.rules.online.minSeats, ...model.seats().map((seat) => seat + 1));
  return [...Array(count).keys()];
}

/** Plays a game's rules on bare states, with no log and no undoing, and counts the work. */
export class Simulator {
  /** About one for each move. */
  work = 0;

  constructor(
    readonly rules: CompleteRules<GameName>,
    readonly seats: readonly number[],
  ) {}

  legal(state: unknown, seat: number) {
    const moves = this.rules.legal!(state, seat) as readonly Move[];
    this.work += moves.length / LISTED_PER_WORK;
    return moves;
  }

  /** The seats that the game waits for. */
  waiting(state: unknown) {
    const seats = this.rules.online.waitingFor?.(state) ?? this.seats;
    return seats.filter((seat) => this.legal(state, seat).length > 0);
  }

  /** Gives whether the rules took the move. */
  play(state: unknown, move: object) {
    this.work++;
    const begin = () => createRandom(this.work);
    const answer = this.rules.apply(state, this.rules.parseIntent(move), begin);
    return !answer || typeof answer !== 'object';
  }

  /** Goes on while no seat is waited for: to the next round, or the clock's next event. */
  idle(state: unknown) {
    const { online, clock } = this.rules;
    const next = online.nextRound?.(state);
    if (next) return this.play(state, next);
    const ms = clock?.wakeInMs(state) ?? null;
    if (ms === null) return false;
    this.work++;
    clock!.advance(state, ms);
    return true;
  }

  /** A move by chance, of the first seat from `first` on that has any. */
  anyMove(state: unknown, random: Random, first = 0) {
    const seats = this.rules.online.waitingFor?.(state) ?? this.seats;
    for (let step = 0; step < seats.length; step++) {
      const moves = this.legal(state, seats[(first + step) % seats.length]!);
      if (moves.length) return pick(random, moves);
    }
    return null;
  }

  /** Makes a move, or with null goes on without one. Gives false if the game is stuck. */
  step(state: unknown, move: Move | null) {
    return move ? this.play(state, move) : this.idle(state);
  }

  /** Null while the game goes on. */
  winners(state: unknown): readonly number[] | null {
    const end = this.rules.result(state) as { winners?: number[]; winner?: unknown } | null;
    return end && (end.winners ?? (typeof end.winner === 'number' ? [end.winner] : []));
  }

  /** All that a seat knows, as text. */
  sight(state: unknown, seat: number) {
    return textOf([this.rules.view(state, seat), this.rules.legal?.(state, seat)]);
  }

  seatsSeeTheSame(state: unknown) {
    const viewOf = (seat: number) => textOf({ ...this.rules.view(state, seat), seat: undefined });
    return new Set(this.seats.map(viewOf)).size === 1;
  }
}
