import type { Errand, Shelf } from '../channels/hosting.js';

type Text = string | null | undefined;

/** Where `connect` keeps scores and matches. Either method may be asynchronous, or throw. */
export interface Store {
  get(key: string): Text | PromiseLike<Text>;
  set(key: string, value: string): unknown;
}

const isPromised = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as Partial<PromiseLike<unknown>> | null)?.then === 'function';

/** A game's shelf in a store, and the queue of errands to it. */
export class Stockroom implements Shelf {
  /** Why the store failed, until a write works again. */
  failure: string | null = null;

  readonly #store: Store;
  readonly #prefix: string;
  readonly #unreadable = new Map<string, string>();
  readonly #errands: [Errand, () => void][] = [];

  constructor(store: Store, game: string) {
    this.#store = store;
    this.#prefix = `${game}:`;
  }

  *read<T>(key: string, parse: (value: unknown) => T): Errand<T | null> {
    const text = (yield this.#store.get(this.#prefix + key)) as Text;
    this.#unreadable.delete(key);
    try {
      const value: unknown = JSON.parse(text ?? 'null');
      return value === null ? null : parse(value);
    } catch {
      this.#unreadable.set(key, text!);
      return null;
    }
  }

  *write(key: string, value: unknown): Errand {
    const unreadable = this.#unreadable.get(key);
    if (unreadable) yield* this.#setAside(key, unreadable);
    this.#unreadable.delete(key);
    yield this.#store.set(this.#prefix + key, JSON.stringify(value));
    this.failure = null;
  }

  /** Runs an errand after those before it, and calls `done` whether or not it worked. */
  run(errand: Errand, done: () => void) {
    if (this.#errands.push([errand, done]) === 1) this.#resume();
  }

  *#setAside(key: string, text: string): Errand {
    for (let copy = 1; ; copy++) {
      const aside = `${this.#prefix}${key}:unreadable-${copy}`;
      const there = (yield this.#store.get(aside)) ?? text;
      if (there === text) return void (yield this.#store.set(aside, text));
    }
  }

  #resume(answer?: unknown) {
    const [errand] = this.#errands[0]!;
    try {
      for (let step = errand.next(answer); !step.done; step = errand.next(step.value)) {
        if (!isPromised(step.value)) continue;
        step.value.then(
          (value) => this.#resume(value),
          (error) => this.#finish(String(error)),
        );
        return;
      }
    } catch (error) {
      return this.#finish(String(error));
    }
    this.#finish(this.failure);
  }

  #finish(failure: string | null) {
    this.failure = failure;
    const [, done] = this.#errands.shift()!;
    if (this.#errands.length) this.#resume();
    done();
  }
}
