import type { Config } from './config.js';
import { judge, printStored, type Submission } from './leaderboards/judge.js';
import { answerBot, type BotTask } from './rooms/bot-task.js';

/** The `Work` that `workers.run` can do. An input is plain data, and names its `game` if that is known. */
export const tasksFor = (config: Config) => ({
  botMove: (task: BotTask) => answerBot(config, task),
  judgeReplay: (submission: Submission) => judge(config, submission),
  printReplay: (zipped: Uint8Array) => printStored(config, zipped),
});

export type Tasks = ReturnType<typeof tasksFor>;
