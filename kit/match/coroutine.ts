// Stores and bots answer at once or with a promise. Their callers are generators, in which `yield*`
// does the work of `await`, but waits only when it must, and can be cancelled.
import { after, type Cancel } from '../../channels/timers.js';

/** Begins something, and calls back when it has ended. It may give a way to call that off. */
type Wait<T> = (
  resolve: (value: T) => void,
  reject: (cause: unknown) => void,
  isWanted: () => boolean,
) => Cancel | void;

export type Coroutine<T = void> = Generator<Wait<unknown>, T, unknown>;

/** Runs a coroutine, which must not throw, as far as it goes without waiting. */
export function start(coroutine: Coroutine): Cancel {
  let isCancelled = false;
  let cancelWait: Cancel | void;

  function proceed({ done, value: wait }: IteratorResult<Wait<unknown>, void>) {
    if (done || isCancelled) return;
    let hasEnded = false;
    const isWanted = () => !hasEnded && !isCancelled;
    const resume = (how: 'next' | 'throw') => (value: unknown) => {
      if (!isWanted()) return;
      hasEnded = true;
      cancelWait?.();
      proceed(coroutine[how](value));
    };
    const cancel = wait(resume('next'), resume('throw'), isWanted);
    if (!hasEnded) cancelWait = cancel;
  }

  proceed(coroutine.next());
  return () => {
    isCancelled = true;
    cancelWait?.();
  };
}

export function* wait<T>(begin: Wait<T>): Coroutine<T> {
  return (yield begin) as T;
}

export const sleep = (ms: number, channel?: EventTarget) =>
  wait<void>((resolve) => after(channel, ms, resolve));

/** The value of an answer. It throws, naming who was asked, if a promise takes longer than `ms`. */
export function* inTime<T>(
  answer: T | PromiseLike<T>,
  who: string,
  ms: number,
  channel?: EventTarget,
): Coroutine<T> {
  if (!isPromise(answer)) return answer;
  return yield* wait<T>((resolve, reject) => {
    Promise.resolve(answer).then(resolve, reject);
    const overdue = `${who} gave no answer in ${ms / 1000} seconds.`;
    return after(channel, ms, () => reject(new Error(overdue)));
  });
}

const isPromise = <T>(value: T | PromiseLike<T>): value is PromiseLike<T> =>
  typeof (value as Partial<PromiseLike<T>> | null)?.then === 'function';
