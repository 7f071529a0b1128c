// Runs in the pools' threads.
import { Piscina } from 'piscina';
import { loadConfig, type Config } from './config.js';
import { atOnce } from './slices.js';
import { tasksFor, type Tasks } from './tasks.js';

const { path, overrides } = Piscina.workerData as Config['forThreads'];
const tasks = tasksFor(await loadConfig(path, overrides));

export default ({ name, input }: { name: keyof Tasks; input: never }) =>
  atOnce<unknown>(tasks[name](input));
