import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Config } from './config.js';
import type { Log } from './log.js';
import { inSlices, type Work } from './slices.js';
import { tasksFor, type Tasks } from './tasks.js';

/** Each has threads of its own, so that work of one kind never waits for another. */
type Lane = 'replays' | 'bots' | 'hardBots';

/** Threads for whatever would hold up the event loop. */
export interface Workers {
  /** Runs one of `tasks.ts`. Past `timeoutMs` it rejects, and the work ends. */
  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    timeoutMs: number,
    lane?: Lane,
  ): Promise<ReturnType<Tasks[Name]> extends Work<infer Output> ? Awaited<Output> : never>;
  close(): Promise<void>;
}

export function startWorkers(config: Config, log: Log): Workers {
  const spareCores = Math.min(4, availableParallelism() - 1);
  function startPool(maxThreads: number) {
    const pool = new Piscina({
      filename: new URL('./task-worker.js', import.meta.url).href,
      workerData: config.forThreads,
      minThreads: 0,
      maxThreads,
      idleTimeout: 5 * 60_000,
    });
    return pool.on('error', (err) => log.error({ err }, 'a worker failed'));
  }
  const pools = {
    // Two at the least, so that one slow task does not hold up all others.
    replays: startPool(Math.max(2, spareCores)),
    bots: startPool(2),
    hardBots: startPool(Math.max(1, spareCores)),
  };
  const here = tasksFor(config);
  const { missingGames } = config.forThreads;
  const staysHere = (input: object) =>
    'game' in input ? missingGames.includes(input.game as string) : missingGames.length > 0;

  return {
    run(name, input, timeoutMs, lane = 'replays') {
      const signal = AbortSignal.timeout(timeoutMs);
      return staysHere(input)
        ? (inSlices<unknown>(here[name](input as never), signal) as never)
        : pools[lane].run({ name, input }, { signal });
    },
    close: async () => void (await Promise.all(Object.values(pools).map((pool) => pool.destroy()))),
  };
}
