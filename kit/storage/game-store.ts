import { TaskQueue } from '../../channels/task-queue.js';
import { inTime, start, type Coroutine } from '../match/coroutine.js';
import type { Store } from './store.js';

/** A store that takes longer than this over one call counts as unavailable. */
const TIMEOUT_MS = 3000;

/** Models on one store take turns, so that none writes between another's read and its write. */
const queues = new WeakMap<Store, TaskQueue>();

/** One model's access to a store: JSON values under its game's prefix. */
export class GameStore {
  readonly store: Store;

  readonly #prefix: string;
  readonly #queue: TaskQueue;
  readonly #changed: () => void;
  readonly #waiting = new Set<string>();
  readonly #failures = new Map<string, string>();
  /** By key, the text that its last read could not make sense of. */
  readonly #unreadable = new Map<string, string>();

  /** `changed` is called when a task has ended, and when an overdue answer comes after all. */
  constructor(store: Store, game: string, changed: () => void) {
    this.store = store;
    this.#prefix = `${game}:`;
    this.#changed = changed;
    this.#queue = queues.get(store) ?? new TaskQueue();
    queues.set(store, this.#queue);
  }

  /** Why the store failed, until that task, or any write, works again. */
  get failure(): string | null {
    return [...this.#failures.values()].at(-1) ?? null;
  }

  /** Runs a task after all earlier ones. While one of this name waits, a second is not added. */
  schedule(name: string, task: Coroutine) {
    if (this.#waiting.has(name)) return;
    this.#waiting.add(name);
    this.#queue.add(() => start(this.#run(name, task)));
  }

  /** Calls back once all tasks that are scheduled now have ended. */
  whenDone(callback: () => void) {
    this.#queue.add(callback);
  }

  /**
   * Null if there is no value, or if it is unreadable: it is not JSON, or `parse` throws. A `parse`
   * that can read only a part calls `damaged`.
   */
  *read<T>(key: string, parse: (value: unknown, damaged: () => void) => T): Coroutine<T | null> {
    const text = yield* this.#get(key);
    const damaged = () => void this.#unreadable.set(key, text!);
    this.#unreadable.delete(key);
    try {
      const value: unknown = JSON.parse(text ?? 'null');
      return value === null ? null : parse(value, damaged);
    } catch {
      damaged();
      return null;
    }
  }

  /** If the last read of this key found it unreadable, that text is copied aside first. */
  *write(key: string, value: unknown): Coroutine {
    const unreadable = this.#unreadable.get(key);
    for (let copy = 1; unreadable; copy++) {
      const aside = `${key}:unreadable-${copy}`;
      if (((yield* this.#get(aside)) ?? unreadable) !== unreadable) continue;
      yield* this.#set(aside, unreadable);
      break;
    }
    this.#unreadable.delete(key);
    yield* this.#set(key, JSON.stringify(value));
    this.#failures.clear();
  }

  *#run(name: string, task: Coroutine): Coroutine {
    const release = this.#queue.hold();
    this.#waiting.delete(name);
    try {
      yield* task;
      this.#failures.delete(name);
    } catch (error) {
      this.#failures.set(name, String(error));
    }
    this.#changed();
    release();
  }

  #get(key: string) {
    return this.#inTime(this.store.get(this.#prefix + key));
  }

  #set(key: string, text: string) {
    return this.#inTime(this.store.set(this.#prefix + key, text));
  }

  *#inTime<T>(answer: T | PromiseLike<T>): Coroutine<T> {
    try {
      return yield* inTime(answer, 'The store', TIMEOUT_MS);
    } catch (error) {
      Promise.resolve(answer).then(this.#changed, () => {});
      throw error;
    }
  }
}
