// `await` always waits, and a game on `localStorage` must be on screen at once. These two do what
// `await` would, but wait only for a value that really is a promise.

export type MaybePromise<T> = T | PromiseLike<T>;

export const isPromise = <T>(value: MaybePromise<T>): value is PromiseLike<T> =>
  typeof (value as Partial<PromiseLike<T>> | null)?.then === 'function';

/** `next(await value)` */
export const andThen = <T, U>(
  value: MaybePromise<T>,
  next: (value: T) => MaybePromise<U>,
): MaybePromise<U> => (isPromise(value) ? value.then(next) : next(value));

/** Awaits each step in turn. */
export const inOrder = (...steps: (() => unknown)[]) =>
  steps.reduce<MaybePromise<unknown>>((before, step) => andThen(before, step), undefined);
