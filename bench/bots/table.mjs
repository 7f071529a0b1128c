// Runs in a thread, and plays the games of one file in this folder.
import { parentPort, workerData } from 'node:worker_threads';

const { play } = await import(`./${workerData.name}.mjs`);
const games = [];
for (const index of workerData.indices) games.push(await play(index));
parentPort.postMessage(games);
