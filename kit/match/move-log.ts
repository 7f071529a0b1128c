import { REPLAY_LIMITS, type Replay, type ReplayStep } from '../../channels/replay.js';
import type { ParsedIntent } from '../rules/intents.js';

export const REPLAY_FORMAT = 'arcade-elements-replay';
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_MS = REPLAY_LIMITS.hours * 60 * 60 * 1000;

/** Stands in a log for the moment when the last view went out of sight. No view can send it. */
export const UNWATCHED = { type: 'unwatched' } as const;

/** An intent, or milliseconds that passed. */
export type Step = ParsedIntent | number;

/** A place in a log. */
export interface LogPosition {
  readonly length: number;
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
      log.add(ms);
      if (place !== undefined) log.add(intents[place]!);
    }
    return log;
  }

  /**
   * For each step its time and then its intent, as JSON or as '' for none. It is one flat list,
   * since a server holds a thousand logs at once.
   */
  readonly #steps: (number | string)[] = [];
  /** Each different intent, so that its steps share one text. As a key, all logs share it. */
  readonly #texts: Record<string, string> = Object.create(null) as never;
  #waitedMs = 0;
  #totalMs = 0;

  /** Only a log that `isWhole` goes back to the start of its game. */
  constructor(readonly isWhole = true) {}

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
    return { length: this.length, waitedMs: this.#waitedMs, totalMs: this.#totalMs };
  }

  add(step: object | number) {
    if (typeof step === 'object') return this.#endStep(JSON.stringify(step));
    // Only whole milliseconds add up exactly.
    const addsUp = Number.isInteger(step) && Number.isInteger(this.#waitedMs);
    if (step && this.#waitedMs && !addsUp) this.#endStep('');
    this.#waitedMs += step;
    this.#totalMs += step;
  }

  since({ length, waitedMs }: LogPosition): Step[] {
    const steps = [...this.#steps.slice(2 * length), this.#waitedMs];
    (steps[0] as number) -= waitedMs;
    return steps
      .filter(Boolean)
      .map((step) => (typeof step === 'string' ? (JSON.parse(step) as ParsedIntent) : step));
  }

  /** Forgets all that came after. */
  cut({ length, waitedMs, totalMs }: LogPosition) {
    this.#steps.length = 2 * length;
    this.#waitedMs = waitedMs;
    this.#totalMs = totalMs;
  }

  /** A copy, in the form that a replay has. */
  write(): Pick<Replay, 'intents' | 'steps'> {
    const places = new Map<string, number>();
    const steps = Array.from({ length: this.length }, (_, index): ReplayStep => {
      const [ms, text] = [this.#steps[2 * index] as number, this.#steps[2 * index + 1] as string];
      if (text && !places.has(text)) places.set(text, places.size);
      return text ? [ms, places.get(text)] : [ms];
    });
    if (this.#waitedMs) steps.push([this.#waitedMs]);
    return { intents: JSON.parse(`[${[...places.keys()].join()}]`) as Replay['intents'], steps };
  }

  #endStep(text: string) {
    this.#steps.push(this.#waitedMs, (this.#texts[text] ??= text));
    this.#waitedMs = 0;
  }
}
