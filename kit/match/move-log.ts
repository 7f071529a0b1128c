import { REPLAY_LIMITS, type Replay, type ReplayStep } from '../../channels/replay.js';
import type { ParsedIntent } from '../rules/intents.js';

export const REPLAY_FORMAT = 'arcade-elements-replay';
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_MS = REPLAY_LIMITS.hours * 60 * 60 * 1000;

export const rulesVersion = ({ replay }: { replay?: { migrations?: readonly unknown[] } }) =>
  (replay?.migrations?.length ?? 0) + 1;

/** Stands in a log for the moment when the last view went out of sight. No view can send it. */
export const UNWATCHED = { type: 'unwatched' } as const;

const NO_INTENT = -1;

/** An intent, or milliseconds that passed. */
export type Step = ParsedIntent | number;

/** A place in a log. */
export interface LogPosition {
  readonly length: number;
  readonly intents: number;
  readonly waitedMs: number;
  readonly totalMs: number;
}

/** Whether this is a time, and perhaps the place of one of these intents. */
export function isReplayStep(step: unknown, intents: readonly unknown[]): step is ReplayStep {
  const [ms, place] = Array.isArray(step) && step.length <= 2 ? (step as unknown[]) : [];
  const intent = typeof place === 'number' ? (intents[place] as Partial<ParsedIntent>) : undefined;
  return (
    typeof ms === 'number' && ms >= 0 && (place === undefined || typeof intent?.type === 'string')
  );
}

/** What has happened in a game. Replays, saves, rooms and undoing all read it. */
export class MoveLog {
  /** Goes on from a recording that was stored. */
  static from({ intents, steps }: Pick<Replay, 'intents' | 'steps'>) {
    const log = new MoveLog();
    for (const [ms, place] of steps) {
      log.wait(ms);
      if (place !== undefined) log.add(intents[place]!);
    }
    return log;
  }

  /** Each different intent once, as JSON; and, by that, its place in this list. */
  readonly #intents: string[] = [];
  readonly #places = new Map<string, number>();
  /** Two numbers a step, in one flat list: a server holds a thousand logs at once. */
  readonly #steps: number[] = [];
  #waitedMs = 0;
  #totalMs = 0;

  get length() {
    return this.#steps.length / 2;
  }

  get totalMs() {
    return this.#totalMs;
  }

  get isTooLong() {
    return this.length >= REPLAY_LIMITS.steps || this.#totalMs > MAX_REPLAY_MS;
  }

  get end(): LogPosition {
    const { length, totalMs } = this;
    return { length, intents: this.#intents.length, waitedMs: this.#waitedMs, totalMs };
  }

  wait(ms: number) {
    if (!ms) return;
    // Only whole milliseconds add up exactly.
    if (this.#waitedMs && !(Number.isInteger(ms) && Number.isInteger(this.#waitedMs))) {
      this.#steps.push(this.#waitedMs, NO_INTENT);
      this.#waitedMs = 0;
    }
    this.#waitedMs += ms;
    this.#totalMs += ms;
  }

  add(intent: object) {
    const text = JSON.stringify(intent);
    if (!this.#places.has(text)) this.#places.set(text, this.#intents.push(text) - 1);
    this.#steps.push(this.#waitedMs, this.#places.get(text)!);
    this.#waitedMs = 0;
  }

  since({ length, waitedMs }: LogPosition): Step[] {
    const steps: Step[] = [];
    for (let index = length; index <= this.length; index++) {
      const ms = (this.#steps[2 * index] ?? this.#waitedMs) - (index === length ? waitedMs : 0);
      const text = this.#intents[this.#steps[2 * index + 1] ?? NO_INTENT];
      if (ms) steps.push(ms);
      if (text) steps.push(JSON.parse(text) as ParsedIntent);
    }
    return steps;
  }

  /** Forgets all that came after. */
  cut({ length, intents, waitedMs, totalMs }: LogPosition) {
    this.#steps.length = 2 * length;
    for (const text of this.#intents.splice(intents)) this.#places.delete(text);
    this.#waitedMs = waitedMs;
    this.#totalMs = totalMs;
  }

  /** A copy, in the form that a replay has. */
  write(): Pick<Replay, 'intents' | 'steps'> {
    const steps = Array.from({ length: this.length }, (_, index): ReplayStep => {
      const [ms, place] = [this.#steps[2 * index]!, this.#steps[2 * index + 1]!];
      return place === NO_INTENT ? [ms] : [ms, place];
    });
    if (this.#waitedMs) steps.push([this.#waitedMs]);
    return { intents: JSON.parse(`[${this.#intents.join()}]`) as Replay['intents'], steps };
  }
}
