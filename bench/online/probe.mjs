// Loaded into each server, ours and the peers', to answer questions about it.
import { createRequire } from 'node:module';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';
import { machineMs } from './machine-clock.mjs';

const stalls = monitorEventLoopDelay({ resolution: 5 });
let sentAt = null;

/** For our server: notes by room when each update of a game goes to its socket. */
function tapSockets() {
  const { WebSocket, WebSocketServer } = createRequire(process.argv[1])('ws');
  const codes = new WeakMap();
  const { emit } = WebSocketServer.prototype;
  WebSocketServer.prototype.emit = function (event, socket, request, ...rest) {
    if (event === 'connection') codes.set(socket, /\/(\w+)-\d+\?/.exec(request.url)[1]);
    return emit.call(this, event, socket, request, ...rest);
  };
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame, ...rest) {
    if (sentAt && frame.includes('"view"')) (sentAt[codes.get(this)] ??= []).push(machineMs());
    send.call(this, frame, ...rest);
  };
  return true;
}

const answers = {
  tapSockets,
  heapKb() {
    globalThis.gc();
    return process.memoryUsage().heapUsed / 1000;
  },
  cpuSeconds() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  },
  startWatching() {
    sentAt = {};
    stalls.reset();
    return stalls.enable();
  },
  stopWatching() {
    stalls.disable();
    const seen = { sentAt, stallMs: stalls.max / 1e6 };
    sentAt = null;
    return seen;
  },
};

if (isMainThread) {
  process.on('disconnect', () => process.exit());
  process.on('message', (question) => process.send(answers[question]()));
}
