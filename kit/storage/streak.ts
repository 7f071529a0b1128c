import * as v from 'valibot';
import { daysBetween } from '../../channels/daily.js';
import type { GameStore } from './game-store.js';
import { andThen } from './maybe-async.js';

/** Days in a row, up to and including `day`, on which a daily game was played to its end. */
interface Days {
  readonly day: string;
  readonly length: number;
}

const KEY = 'streak';
const VERSION = 1;

function parseDays(value: unknown): Days {
  const day = v.pipe(v.string(), v.isoDate());
  const length = v.pipe(v.number(), v.integer(), v.minValue(1));
  return v.parse(v.object({ version: v.literal(VERSION), day, length }), value);
}

/** The later of two streaks, with the earlier one added if they touch. */
function join(one: Days | null, other: Days): Days {
  if (!one) return other;
  const [earlier, later] = one.day < other.day ? [one, other] : [other, one];
  const gap = daysBetween(earlier.day, later.day);
  const length = gap <= later.length ? Math.max(later.length, earlier.length + gap) : later.length;
  return { day: later.day, length };
}

/** A game's streak of daily games. It holds also with no store. */
export class Streak {
  unsaved = false;

  #days: Days | null = null;

  /** A streak that reached yesterday is still alive. */
  lengthOn(day: string) {
    return this.#days && daysBetween(this.#days.day, day) <= 1 ? this.#days.length : 0;
  }

  finish(day: string) {
    this.#days = join(this.#days, { day, length: 1 });
    this.unsaved = true;
  }

  read(store: GameStore) {
    return andThen(store.read(KEY, parseDays), (stored) => {
      if (stored) this.#days = join(this.#days, stored);
    });
  }

  write(store: GameStore) {
    return andThen(this.read(store), () => {
      const days = this.#days;
      return andThen(store.write(KEY, { version: VERSION, ...days }), () => {
        this.unsaved = days !== this.#days;
      });
    });
  }
}
