// Players send the same few intents again and again, so each travels once, and then by a number.
import type { Coded } from '../../channels/real-time.js';

export const MOST_CODES = 100;

export class Encoder {
  readonly #codes = new Map<string, number>();

  encode(intent: unknown): Coded {
    const text = JSON.stringify(intent);
    const code = this.#codes.get(text);
    if (code !== undefined) return [code];
    if (this.#codes.size === MOST_CODES) this.forget();
    this.#codes.set(text, this.#codes.size);
    return [this.#codes.size - 1, intent];
  }

  /** For a new listener. The old ones only hear some intents in full again. */
  forget() {
    this.#codes.clear();
  }
}

export class Decoder {
  readonly #intents: unknown[] = [];

  /** Undefined for a number that it has not heard. */
  decode([code, intent]: Coded) {
    return intent === undefined ? this.#intents[code] : (this.#intents[code] = intent);
  }
}
