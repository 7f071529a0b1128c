import type { BotAnswer, BotTurn } from '../../channels/bots.js';
import type { AnyGame, Outcome } from '../../channels/protocol.js';
import type { Cancel } from '../../channels/timers.js';
import type { BotsGame, PlayForBot } from '../rules/definition.js';
import { createRandom, pick } from '../rules/random.js';

export interface Turn extends BotTurn {
  /** Whether the bot moves for a person. */
  readonly standIn?: boolean;
}

export interface Question<G extends AnyGame> {
  readonly turn: Turn;
  /** Whether only the game's own bot will do, since another has failed. */
  readonly isRetry: boolean;
  /** Undefined says that there is no bot to ask. */
  answered(this: void, answer: BotAnswer<G> | undefined): void;
  failed(this: void, cause: unknown): void;
}

/** What differs between a page and a server. */
export interface BotHost<G extends AnyGame> {
  /** Gets a bot's answer without holding the host up. It calls back once, and never at once. */
  think(question: Question<G>): Cancel;
  after(ms: number, callback: () => void): Cancel;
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
  #job?: { readonly key: string; readonly since: number; cancel?: Cancel };

  constructor(engine: BotsGame<G>, host: BotHost<G>) {
    this.#engine = engine;
    this.#host = host;
  }

  /** Asks these bots in order, until one has moved. It drops whatever it was doing for others. */
  drive(turns: readonly Turn[]) {
    const { model, version } = this.#engine;
    // In real time the state never rests, and a bot that began again at each change would starve.
    const moment = model.rules.clock ? '' : version;
    const key = turns.length ? `${moment}:${turns.map(({ seat }) => seat).join()}` : undefined;
    if (key === this.#job?.key) return;
    this.#job?.cancel?.();
    this.#job = key ? { key, since: performance.now() } : undefined;
    this.#ask(turns);
  }

  #ask(turns: readonly Turn[], attempt = 0): void {
    const [first, ...later] = turns;
    const job = this.#job;
    if (!job || !first) return;
    const { model, version: seen } = this.#engine;
    const { seat, seed, delayMs, optional, standIn } = first;
    const host = this.#host;
    const isWanted = () => this.#job === job;
    const isLast = ATTEMPTS[attempt] === 'chance' || (optional && ATTEMPTS[attempt] === 'normal');

    const passOn = () => {
      if (later.length) this.#ask(later);
      // With a clock, the same seats may have a move a moment later.
      else if (model.rules.clock) this.#job = undefined;
    };
    const failed = (cause: unknown) => {
      host.report(first, cause);
      if (isLast) passOn();
      else this.#ask(turns, attempt + 1);
    };
    const done = (outcome: Outcome<G>) => {
      if (!isWanted()) return;
      if (outcome.ok || this.#engine.version !== seen) this.#job = undefined;
      else failed(new Error(outcome.error.message));
    };
    const answered = (intent: BotAnswer<G> | undefined): void => {
      if (intent === undefined && !optional && !isLast)
        return this.#ask(turns, ATTEMPTS.length - 1);
      if (!intent) return optional || isLast ? passOn() : failed(new Error('It gave no move.'));
      const waitMs = Math.max(0, job.since + delayMs - performance.now());
      job.cancel = host.after(waitMs, () =>
        host.play({ intent, seat, seen, standIn }, isWanted, done),
      );
    };

    if (ATTEMPTS[attempt] === 'chance') {
      const legal = model.legal(seat);
      const random = createRandom(`${seed} ${model.match().log.length}`);
      return answered(legal.length ? pick(random, legal) : null);
    }
    const isRetry = attempt > 0;
    const turn = isRetry ? { ...first, level: 'normal' as const } : first;
    job.cancel = host.think({ turn, isRetry, answered, failed });
  }
}
