import { REPLAY_LIMITS, type Replay, type ReplayStep } from '../../channels/replay.js';
import type { GameName } from '../../channels/protocol.js';

export const REPLAY_FORMAT = 'arcade-elements-replay';
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_MS = REPLAY_LIMITS.hours * 60 * 60 * 1000;

/** Stands in a replay for the moment when the last view went out of sight. No view can send it. */
export const UNWATCHED = { type: 'unwatched' } as const;

const NO_INTENT = -1;

type Header<G extends GameName> = Pick<Replay<G>, 'game' | 'rules' | 'options' | 'freshSeed'>;

/** The game so far. Once it has passed a limit of replays, it takes nothing more. */
export class Recording<G extends GameName> {
  /** Goes on from a recording that was stored. */
  static from<G extends GameName>({ intents, steps, ...header }: Replay<G>) {
    const recording = new Recording(header);
    for (const [ms, place] of steps) {
      recording.wait(ms);
      if (place !== undefined) recording.add(intents[place]!);
    }
    return recording;
  }

  readonly #header: Header<G>;
  /** By its JSON, each intent's place in the replay's list. */
  readonly #places = new Map<string, number>();
  /** Two numbers a step, in one flat list: a server holds a thousand recordings at once. */
  readonly #steps: number[] = [];
  #waitedMs = 0;
  #totalMs = 0;

  constructor({ game, rules, options, freshSeed }: Header<G>) {
    this.#header = { game, rules, options, freshSeed };
  }

  get length() {
    return this.#steps.length / 2;
  }

  get isTooLong() {
    return this.length >= REPLAY_LIMITS.steps || this.#totalMs > MAX_REPLAY_MS;
  }

  wait(ms: number) {
    if (!ms || this.isTooLong) return;
    // Only whole milliseconds add up exactly.
    if (this.#waitedMs && !(Number.isInteger(ms) && Number.isInteger(this.#waitedMs))) {
      this.#steps.push(this.#waitedMs, NO_INTENT);
      this.#waitedMs = 0;
    }
    this.#waitedMs += ms;
    this.#totalMs += ms;
  }

  add(intent: object) {
    if (this.isTooLong) return;
    const text = JSON.stringify(intent);
    if (!this.#places.has(text)) this.#places.set(text, this.#places.size);
    this.#steps.push(this.#waitedMs, this.#places.get(text)!);
    this.#waitedMs = 0;
  }

  /** A copy, or null if the game is too long for a replay. */
  toReplay(): Replay<G> | null {
    if (this.isTooLong) return null;
    const steps = Array.from({ length: this.length }, (_, index): ReplayStep => {
      const [ms, place] = [this.#steps[2 * index]!, this.#steps[2 * index + 1]!];
      return place === NO_INTENT ? [ms] : [ms, place];
    });
    if (this.#waitedMs) steps.push([this.#waitedMs]);
    return {
      format: REPLAY_FORMAT,
      version: REPLAY_VERSION,
      ...structuredClone(this.#header),
      intents: JSON.parse(`[${[...this.#places.keys()].join()}]`) as Replay['intents'],
      steps,
    };
  }
}
