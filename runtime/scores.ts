import type { Errand, Shelf } from '../channels/hosting.js';

export interface Scores {
  readonly last: number;
  readonly best: number;
}

const VERSION = 1;

function parseScores(value: unknown): Scores {
  const { version, last, best } = value as Scores & { version: unknown };
  if (version === VERSION && Number.isFinite(last) && Number.isFinite(best)) return { last, best };
  throw new Error('Not scores.');
}

/** Last and best scores, apart for each set of options. They hold also with no store. */
export class ScoreBook {
  readonly #pages = new Map<string, Scores>();

  get(key: string) {
    return this.#pages.get(key);
  }

  enter(key: string, score: number) {
    this.#merge(key, { last: score, best: score });
  }

  /** What this model has seen is newer than the stored last score; the best may be another tab's. */
  *recall(key: string, shelf: Shelf): Errand {
    const stored = yield* shelf.read(`scores:${key}`, parseScores);
    if (stored) this.#merge(key, { ...stored, last: this.get(key)?.last ?? stored.last });
  }

  *keep(key: string, shelf: Shelf): Errand {
    yield* this.recall(key, shelf);
    yield* shelf.write(`scores:${key}`, { version: VERSION, ...this.get(key) });
  }

  #merge(key: string, { last, best }: Scores) {
    this.#pages.set(key, { last, best: Math.max(best, this.get(key)?.best ?? best) });
  }
}
