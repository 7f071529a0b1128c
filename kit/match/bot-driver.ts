import type { BotAnswer, BotTurn } from '../../channels/bots.js';
import type { AnyGame, Outcome } from '../../channels/protocol.js';
import type { Cancel } from '../../channels/timers.js';
import type { BotsGame, PlayForBot } from '../rules/definition.js';
import { createRandom, pick } from '../rules/random.js';
import { sleep, start, wait, type Coroutine } from './coroutine.js';

export interface Turn extends BotTurn {
  /** Whether the bot moves for a person. */
  readonly standIn?: boolean;
}

/** What differs between a page and a server. */
export interface BotHost<G extends AnyGame> {
  /** On a page: the channel whose window has the timers. */
  readonly channel?: EventTarget;
  /**
   * Gets a bot's answer without holding the host up; undefined if there is no bot to ask. On a
   * retry, only the game's own will do.
   */
  think(turn: Turn, isRetry: boolean): Coroutine<BotAnswer<G> | undefined>;
  readonly play: PlayForBot<G>;
  report(turn: Turn, cause: unknown): void;
}

/** Where a bot fails, the game's `normal` makes that move; and where that fails, chance does. */
const ATTEMPTS = ['own', 'normal', 'chance'] as const;

/** Moves for computer players and stand-ins. */
export class BotDriver<G extends AnyGame> {
  readonly #engine: BotsGame<G>;
  readonly #host: BotHost<G>;
  /** Names the chance to move that is being worked on. */
  #key = '';
  #cancel?: Cancel;
  /** By seat, the version on which its last move was made. */
  readonly #movedAt: number[] = [];

  constructor(engine: BotsGame<G>, host: BotHost<G>) {
    this.#engine = engine;
    this.#host = host;
  }

  /** Asks these bots in order, until one has moved. It drops whatever it was doing for others. */
  drive(turns: readonly Turn[]) {
    const key = turns.length
      ? `${this.#moment(turns)}:${turns.map(({ seat }) => seat).join()}`
      : '';
    if (key === this.#key) return;
    this.#key = key;
    this.#cancel?.();
    this.#cancel = key ? start(this.#askInOrder(turns)) : undefined;
  }

  /** Whether all may move at any time, with no order among them. The rules give a stand-in none. */
  #isFreeForAll(turns: readonly Turn[]) {
    const { clock, bots, online } = this.#engine.model.rules;
    return !!clock && (!bots?.turns || !!online.predict || turns.some(({ standIn }) => standIn));
  }

  /** Bots begin again when this changes. If it did at each tick, they would never get to move. */
  #moment(turns: readonly Turn[]) {
    const { model, version } = this.#engine;
    if (!model.rules.clock) return version;
    return this.#isFreeForAll(turns) ? '' : model.match().log.length;
  }

  *#askInOrder(turns: readonly Turn[]): Coroutine {
    const since = performance.now();
    const { clock, bots } = this.#engine.model.rules;
    // Where the rules give no order, a seat that may move again and again must not starve the rest.
    const movedAt = ({ seat }: Turn) => (bots?.turns ? 0 : (this.#movedAt[seat] ?? -1));
    let hasMoved = false;
    for (const turn of [...turns].sort((one, other) => movedAt(one) - movedAt(other))) {
      if (hasMoved && !this.#isFreeForAll(turns)) break;
      const dueAt = since + turn.delayMs;
      // While time passes, a move is chosen only once it is due, or it would answer an old state.
      if (clock) yield* this.#sleepUntil(dueAt);
      hasMoved = yield* this.#ask(turn, dueAt);
    }
    if (clock || hasMoved) this.#key = '';
  }

  #sleepUntil(time: number) {
    return sleep(Math.max(0, time - performance.now()), this.#host.channel);
  }

  /** Gives whether the game has moved on. */
  *#ask(turn: Turn, dueAt: number): Coroutine<boolean> {
    const { seat, optional, standIn } = turn;
    const host = this.#host;
    for (const attempt of optional ? ATTEMPTS.slice(0, -1) : ATTEMPTS) {
      const seen = this.#engine.version;
      try {
        const intent = yield* this.#choose(turn, attempt);
        if (!intent) return false;
        yield* this.#sleepUntil(dueAt);
        this.#movedAt[seat] = seen;
        const outcome = yield* wait<Outcome<G>>((done, _, isWanted) =>
          host.play({ intent, seat, seen, standIn }, isWanted, done),
        );
        if (outcome.ok || this.#engine.version !== seen) return true;
        throw new Error(outcome.error.message);
      } catch (cause) {
        host.report(turn, cause);
      }
    }
    return false;
  }

  *#choose(turn: Turn, attempt: (typeof ATTEMPTS)[number]): Coroutine<BotAnswer<G> | undefined> {
    if (attempt !== 'chance') {
      const isRetry = attempt === 'normal';
      const answer = yield* this.#host.think(isRetry ? { ...turn, level: attempt } : turn, isRetry);
      if (answer || turn.optional) return answer;
      if (answer !== undefined) throw new Error('It gave no move.');
    }
    const { model } = this.#engine;
    const legal = model.legal(turn.seat);
    const random = createRandom(`${turn.seed} ${model.match().log.length}`);
    return legal.length ? pick(random, legal) : null;
  }
}
