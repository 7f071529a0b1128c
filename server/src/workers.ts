import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Config } from './config.js';
import type { Log } from './log.js';
import type * as tasks from './task-worker.js';

type Tasks = typeof tasks;

/** Threads for whatever would hold up the event loop. */
export interface Workers {
  /** Runs an export of `task-worker.ts`. Past `timeoutMs` it rejects, and ends that thread. */
  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    timeoutMs: number,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  close(): Promise<void>;
}

export function startWorkers({ path }: Config, log: Log): Workers {
  const pool = new Piscina({
    filename: new URL('./task-worker.js', import.meta.url).href,
    workerData: { configPath: path },
    minThreads: 0,
    // Two at the least, so that one slow task does not hold up all others.
    maxThreads: Math.max(2, Math.min(4, availableParallelism() - 1)),
    idleTimeout: 5 * 60_000,
  });
  pool.on('error', (err) => log.error({ err }, 'a worker failed'));
  return {
    run: (name, input, timeoutMs) =>
      pool.run(input, { name, signal: AbortSignal.timeout(timeoutMs) }),
    close: () => pool.destroy(),
  };
}
