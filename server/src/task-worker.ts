// Runs in the pool's threads. Each export is a task for `workers.run`.
import { Piscina } from 'piscina';
import { loadConfig } from './config.js';
import { judge, printStored, type Submission } from './leaderboards/judge.js';
import { answerBot, type BotTask } from './rooms/bot-task.js';

const config = await loadConfig((Piscina.workerData as { configPath?: string }).configPath);

export const botMove = (task: BotTask) => answerBot(config, task);

export const judgeReplay = (submission: Submission) => judge(config, submission);

export const printReplay = (zipped: Uint8Array) => printStored(config, zipped);

// Piscina loads the default export as a thread starts.
export default botMove;
