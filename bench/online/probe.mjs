// Loaded into each server, ours and the peers', to answer for its CPU time and its heap.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('disconnect', () => process.exit());
  process.on('message', (question) => {
    if (question === 'heapKb') {
      globalThis.gc();
      process.send(process.memoryUsage().heapUsed / 1000);
    } else {
      const { user, system } = process.cpuUsage();
      process.send((user + system) / 1e6);
    }
  });
}
