// Runs in the pool's threads. Each export is a task for `workers.run`.
import { Piscina } from 'piscina';
import type { BotLevel } from '../../channels/bots.js';
import type { Seed, State } from '../../channels/protocol.js';
import { loadConfig } from './config.js';
import { judge, type Submission } from './leaderboards/judge.js';

const config = await loadConfig((Piscina.workerData as { configPath?: string }).configPath);

export function botMove(task: { game: string; level: BotLevel; seed: Seed; view: State }) {
  const { game, level, seed, view } = task;
  return config.games.get(game)!.bots!(level, { seed })(view);
}

export const judgeReplay = (submission: Submission) => judge(config, submission);

// Piscina loads the default export as a thread starts.
export default botMove;
