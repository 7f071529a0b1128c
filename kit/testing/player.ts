import type { Move } from '../bots/simulator.js';
import { copyState } from '../match/copy-state.js';
import { createRandom, nextBelow, pick, type Random } from '../rules/random.js';
import { guessIntent } from './guesses.js';
import type { Position } from './position.js';
import type { Step } from './problem.js';

/** They stop a game or begin another, so they lead to no end. */
const NO_MOVES = ['start', 'pause', 'resume', 'continue'];
/** Pure chance may never end a sound game, so after so many steps play gets a purpose. */
const AIMLESS_STEPS = 100;
const LONGEST_WAIT_MS = 500;
const MOST_REMEMBERED = 500;

/** Plays every seat by chance, and thinks of moves that nobody should make. */
export class Player {
  /** Moves that `legal` has listed at some time. */
  readonly #seen: Move[] = [];
  /** The types of intent that have been seen to give a game up. */
  readonly #quitting = new Set<string>();

  constructor(readonly random: Random) {}

  /** The step to try next, and whether the rules must take it. Null if there is none. */
  next(position: Position): { step: Step; isSure: boolean } | null {
    const { game, rules, model, state } = position;
    const { random } = this;
    const seat = pick(random, game.seats);
    const wakeMs = model.wakeInMs();
    const isWaiting = wakeMs !== null && nextBelow(random, 2) === 0;
    const wait = () => {
      const any = 1 + nextBelow(random, LONGEST_WAIT_MS);
      return { step: nextBelow(random, 2) ? any : Math.max(1, wakeMs!), isSure: true };
    };
    if (rules.replay?.opening && !position.steps.length) {
      return { step: { type: 'start' }, isSure: false };
    }
    if (isWaiting) return wait();
    if (!rules.legal) {
      const step = this.#guess(position, seat);
      return step ? { step, isSure: false } : wakeMs === null ? null : wait();
    }

    const lists = game.seats.map((each) => game.legal(state, each)).filter(({ length }) => length);
    if (lists.length) {
      const listed = pick(random, lists);
      const isLong = position.steps.length >= AIMLESS_STEPS;
      const chosen = isLong && this.#askBot(position, listed[0]!.seat as number);
      if (chosen) return { step: chosen, isSure: false };
      const moves = isLong ? this.#ofFavouriteType(position, listed) : listed;
      const place = this.#seen.length < MOST_REMEMBERED ? this.#seen.length : undefined;
      this.#seen[place ?? nextBelow(random, MOST_REMEMBERED)] = copyState(pick(random, moves));
      return { step: copyState(pick(random, moves)), isSure: true };
    }
    const nextRound = rules.online.nextRound?.(state) as Move | null | undefined;
    if (nextRound) return { step: nextRound, isSure: true };
    return wakeMs === null ? null : wait();
  }

  /** Moves of a seat, legal or not: some that were legal at another time, and some guesses. */
  probes(position: Position, seat: number, count: number): Move[] {
    return Array.from({ length: count }, (_, index) =>
      index % 2 && this.#seen.length
        ? { ...pick(this.random, this.#seen), seat }
        : this.#guess(position, seat),
    ).filter((move) => !!move);
  }

  avoid(type: string) {
    this.#quitting.add(type);
  }

  /** Mostly, and not always: a bot's move may be refused. */
  #askBot({ rules, model }: Position, seat: number) {
    const seed = nextBelow(this.random, 1000);
    const bot = seed % 10 ? rules.bots?.create('easy', { seat, seed, name: 'Checker' }) : null;
    const move = bot ? bot(model.view(seat)) : null;
    return move && 'type' in move ? (move as Move) : null;
  }

  /** For a while, each type of move goes before some others: to play before to draw, say. */
  #ofFavouriteType({ steps, options }: Position, moves: readonly Move[]) {
    const spell = Math.floor(Math.sqrt(steps.length) / 3);
    const types = [...new Set(moves.map(({ type }) => type))];
    const ranks = types.map((type) => createRandom(`${String(options.seed)} ${spell} ${type}`).a);
    const favourite = types[ranks.indexOf(Math.max(...ranks))];
    return moves.filter(({ type }) => type === favourite);
  }

  #guess({ rules: { moves, intents } }: Position, seat: number) {
    const types = (moves.length ? moves : Object.keys(intents)).filter(
      (type) => !NO_MOVES.includes(type) && !this.#quitting.has(type),
    );
    return types.length ? guessIntent(intents, pick(this.random, types), seat, this.random) : null;
  }
}
