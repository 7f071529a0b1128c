import { unavailable } from './refusal.js';

/** The result of `work`, or the refusal `unavailable` once `ms` have passed. The work goes on. */
export function within<Result>(ms: number, work: Promise<Result>) {
  return new Promise<Result>((resolve, reject) => {
    const timer = setTimeout(() => reject(unavailable()), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
