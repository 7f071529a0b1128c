import * as v from 'valibot';
import { parseSave } from '../rules/saves.js';
import type { GameStore } from './game-store.js';

interface Scores {
  /** Null until a game has been played to its end. */
  readonly last: number | null;
  readonly best: number;
}

const VERSION = 1;

function parseScores(value: unknown): Scores {
  const score = v.custom<number>(Number.isFinite);
  const schema = v.object({
    version: v.literal(VERSION),
    last: v.nullish(score, null),
    best: score,
  });
  return parseSave(schema, value);
}

const higher = (score: number, other: number | null | undefined) => Math.max(score, other ?? score);

/** Last and best scores, apart for each set of options. They hold also with no store. */
export class ScoreBook {
  /** The keys whose scores the store does not have yet. */
  readonly unsaved = new Set<string>();

  readonly #scores = new Map<string, Scores>();
  /** The keys under which this model has finished a game, so that its `last` is the newer. */
  readonly #finished = new Set<string>();
  #key = '';
  /** The present game's highest score, and the best apart from it. */
  #reached: number | null = null;
  #toBeat: number | null = null;

  status() {
    const { last = null, best = null } = this.#scores.get(this.#key) ?? {};
    return { last, best, toBeat: this.#toBeat };
  }

  beginGame(key: string) {
    this.#key = key;
    this.#reached = null;
    this.#toBeat = this.#scores.get(key)?.best ?? null;
  }

  /** A best counts as soon as it is reached, so that quitting or a reload does not lose it. */
  reach(score: number) {
    const { last, best } = this.status();
    if (score > (best ?? 0)) this.#enter(last, score);
  }

  finish(score: number) {
    this.#finished.add(this.#key);
    this.#enter(score, score);
  }

  /** Takes in the stored scores, which another tab may have raised. */
  *read(store: GameStore, key: string) {
    const stored = yield* store.read(`scores:${key}`, parseScores);
    if (!stored) return;
    const own = this.#scores.get(key);
    const last = this.#finished.has(key) ? own!.last : stored.last;
    this.#scores.set(key, { last, best: higher(stored.best, own?.best) });
    if (key === this.#key && stored.best > (this.#reached ?? -Infinity)) {
      this.#toBeat = higher(stored.best, this.#toBeat);
    }
  }

  *write(store: GameStore, key: string) {
    yield* this.read(store, key);
    const scores = this.#scores.get(key);
    yield* store.write(`scores:${key}`, { version: VERSION, ...scores });
    if (this.#scores.get(key) === scores) this.unsaved.delete(key);
  }

  #enter(last: number | null, score: number) {
    this.#reached = higher(score, this.#reached);
    this.#scores.set(this.#key, { last, best: higher(score, this.status().best) });
    this.unsaved.add(this.#key);
  }
}
