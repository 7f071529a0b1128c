// A network that takes its time: each way keeps its order, and no two keep step.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Gives a function that runs each job after `delayMs()`, and never before an earlier one. */
function oneWay(delayMs) {
  let last = Promise.resolve();
  return (job) => void (last = Promise.all([last, sleep(delayMs())]).then(job));
}

/** A `MessagePort`, as seen from afar. */
export function laggingPort(port, delayMs) {
  const [out, back] = [oneWay(delayMs), oneWay(delayMs)];
  const far = new EventTarget();
  port.on('message', (data) =>
    back(() => far.dispatchEvent(new MessageEvent('message', { data }))),
  );
  return Object.assign(far, { postMessage: (data) => out(() => port.postMessage(data)) });
}

/** The address of a proxy on loopback, in front of a server. It tells `onData` what passes. */
export async function laggingProxy(url, delayMs, onData) {
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: new URL(url).port, host: '127.0.0.1', noDelay: true });
    if (onData) near.on('data', (chunk) => onData(chunk, 'up'));
    if (onData) far.on('data', (chunk) => onData(chunk, 'down'));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const later = oneWay(delayMs);
      from.on('data', (chunk) => later(() => to.write(chunk)));
      from.on('close', () => later(() => to.end())).on('error', () => {});
    }
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return `http://127.0.0.1:${proxy.unref().address().port}`;
}
