// A room's protocol without the package's client, and a network that can be watched and broken.
import { on, once } from 'node:events';
import { createRequire } from 'node:module';
import { connect, createServer } from 'node:net';
import { inRoot } from '../../scripts/lib/project.mjs';

/** For the server's own packages. */
export const requireFromServer = createRequire(inRoot('server/package.json'));

const { WebSocket } = requireFromServer('ws');
const { Protocol } = requireFromServer('@colyseus/shared-types');

export async function post(url, path, fields, headers) {
  const response = await fetch(url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body:
      typeof fields === 'string' ? fields : JSON.stringify({ protocol: 1, tab: 'raw', ...fields }),
  });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}

export const socketUrl = (url, { processId, roomId, sessionId }) =>
  `${url.replace('http', 'ws')}/${processId}/${roomId}?sessionId=${sessionId}`;

export const frameOf = (text) =>
  Buffer.concat([Buffer.of(Protocol.ROOM_DATA_BYTES, 0), Buffer.from(text)]);

/** The message in one of the server's frames; null for Colyseus's own. */
export const messageIn = (frame) =>
  frame[0] === Protocol.ROOM_DATA_BYTES ? JSON.parse(frame.subarray(2)) : null;

/** Joins a room, and resolves after its first update. */
export async function joinRaw(url, request) {
  const { reservation } = await post(url, '/rooms/join', request);
  const socket = new WebSocket(socketUrl(url, reservation));
  const frames = on(socket, 'message', { close: ['close'] });
  const closed = once(socket, 'close').then(([code]) => code);
  /** The next message of a type; undefined if the socket closes first. */
  async function next(type) {
    for (let step; !(step = await frames.next()).done;) {
      const message = messageIn(step.value[0]);
      if (message?.type === type) return message;
    }
  }
  await frames.next();
  socket.send(Buffer.of(Protocol.JOIN_ROOM));
  const [{ version }] = (await next('update')).shared;
  const send = (message) => socket.send(frameOf(JSON.stringify(message)));
  return { socket, version, closed, next, send };
}

/** A TCP proxy on loopback, in front of one server or of the first of several that is up. */
export async function startProxy(...targets) {
  const pairs = new Set();
  /** All that the server sent, for each connection. */
  const streams = [];
  let isDown = false;
  let fatalText;

  async function reach() {
    for (const target of proxy.targets) {
      const socket = connect(new URL(target).port, '127.0.0.1');
      if (await once(socket, 'connect').then(Boolean, () => false)) return socket;
    }
  }

  const server = createServer(async (near) => {
    near.on('error', () => {});
    const far = !isDown && (await reach());
    if (!far) return near.destroy();
    const pair = { near, far, up: true, down: true };
    const chunks = [];
    pairs.add(pair);
    streams.push(chunks);
    near.on('data', (chunk) => pair.up && far.write(chunk));
    far.on('data', (chunk) => fatalText && chunk.includes(fatalText) && proxy.cut());
    far.on('data', (chunk) => pair.down && chunks.push(chunk) && near.write(chunk));
    near.on('close', () => pair.up && far.end());
    far.on('close', () => pair.down && near.end()).on('error', () => {});
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  server.unref();

  const proxy = {
    url: `http://127.0.0.1:${server.address().port}`,
    targets,
    received: () => streams.map((chunks) => Buffer.concat(chunks)),
    /** From now on, the open connections lose all that goes one way, or both, without a word. */
    swallow(...ways) {
      for (const pair of pairs) for (const way of ways) pair[way] = false;
    },
    /** Ends every connection, and takes none until `mend()`. */
    cut() {
      isDown = true;
      for (const { near, far } of pairs) [near, far].forEach((socket) => socket.destroy());
      pairs.clear();
    },
    /** Cuts, once the server sends this, before the client has it. */
    cutAt: (text) => (fatalText = text),
    mend: () => (isDown = fatalText = false),
  };
  return proxy;
}

/** The payloads of the frames in all that a server sent on one connection. */
export function framesIn(stream) {
  const upgrade = stream.indexOf('HTTP/1.1 101');
  if (upgrade < 0) return [];
  const frames = [];
  for (let at = stream.indexOf('\r\n\r\n', upgrade) + 4; at < stream.length;) {
    const short = stream[at + 1];
    const [length, start] =
      short < 126
        ? [short, at + 2]
        : short === 126
          ? [stream.readUInt16BE(at + 2), at + 4]
          : [Number(stream.readBigUInt64BE(at + 2)), at + 10];
    frames.push(stream.subarray(start, (at = start + length)));
  }
  return frames;
}
