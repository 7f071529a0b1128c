import * as v from 'valibot';
import { daysBetween, today } from '../../channels/daily.js';
import { parseSave } from '../rules/saves.js';
import { daySchema, wholeNumber } from '../rules/schemas.js';
import type { GameStore } from './game-store.js';

/** Days in a row, up to and including `day`, on which a daily game was played to its end. */
interface Span {
  readonly day: string;
  readonly length: number;
}

const KEY = 'streak';
const VERSION = 2;
/** Several are kept, so that a game on a wrong clock cannot take the place of the real streak. */
const MAX_SPANS = 8;

/** Version 1 has one span, of dates in UTC. Version 2 has the latest span, and the `others`. */
function parseSpans(value: unknown): Span[] {
  const length = wholeNumber(1);
  const others = v.optional(v.array(v.object({ day: daySchema, length })), []);
  const stored = parseSave(
    v.object({ version: v.picklist([1, VERSION]), day: daySchema, length, others }),
    value,
  );
  // East of Greenwich, a game of yesterday morning was counted on the day before.
  const wasYesterday =
    stored.version === 1 &&
    daysBetween(stored.day, today()) === 2 &&
    new Date().getTimezoneOffset() < 0;
  const yesterday = () => new Date(Date.parse(today()) - 1).toISOString().slice(0, 10);
  return [
    { day: wasYesterday ? yesterday() : stored.day, length: stored.length },
    ...stored.others,
  ];
}

/** One span, if the two touch. */
function join(one: Span, other: Span): Span | null {
  const [earlier, later] = one.day < other.day ? [one, other] : [other, one];
  const gap = daysBetween(earlier.day, later.day);
  if (gap > later.length) return null;
  return { day: later.day, length: Math.max(later.length, earlier.length + gap) };
}

/** A game's streak of daily games. It holds also with no store. */
export class Streak {
  /** Whether a game has been finished here that the store does not have yet. */
  unsaved = false;
  /** The one that was last played on comes first. */
  #spans: readonly Span[] = [];

  /** A streak that reached yesterday is still alive. */
  lengthOn(day: string) {
    const isAlive = (span: Span) => {
      const gap = daysBetween(span.day, day);
      return gap <= 1 && -gap <= span.length;
    };
    return Math.max(0, ...this.#spans.filter(isAlive).map(({ length }) => length));
  }

  finish(day: string) {
    this.#merge([{ day, length: 1 }, ...this.#spans]);
    this.unsaved = true;
  }

  *read(store: GameStore) {
    const stored = yield* store.read(KEY, parseSpans);
    this.#merge([...this.#spans, ...(stored ?? [])]);
  }

  *write(store: GameStore) {
    yield* this.read(store);
    const spans = this.#spans;
    yield* store.write(KEY, { version: VERSION, ...spans[0], others: spans.slice(1) });
    if (this.#spans === spans) this.unsaved = false;
  }

  #merge(spans: Span[]) {
    const merged: Span[] = [];
    for (let span; (span = spans.shift());) {
      const touching = spans.find((other) => join(span, other));
      if (touching) spans = [join(span, touching)!, ...spans.filter((other) => other !== touching)];
      else merged.push(span);
    }
    this.#spans = merged.slice(0, MAX_SPANS);
  }
}
