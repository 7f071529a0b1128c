import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { it } from 'node:test';
import { startServer } from './server-process.mjs';

it('the server ends requests that never finish, and waits for one on a slow line', async (t) => {
  const { url, stop } = await startServer();
  t.after(() => stop());

  /** Sends `bytes` of a body each second, and gives what the server answered before closing. */
  async function upload(head, bytes, seconds = Infinity) {
    const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
    socket.write(`POST /leaderboards/simon HTTP/1.1\r\nHost: x\r\nConnection: close\r\n${head}`);
    const timer = setInterval(() => seconds-- > 0 && socket.write('x'.repeat(bytes)), 1000);
    let answer = '';
    socket.on('data', (chunk) => (answer += chunk));
    await new Promise((resolve) => socket.on('close', resolve));
    clearInterval(timer);
    return answer.slice(0, 12);
  }

  const answers = await Promise.all([
    upload('', 0),
    upload('Content-Length: 1000\r\n\r\n', 0),
    upload('Content-Length: 1000\r\n\r\n', 1),
    upload('Content-Length: 120000\r\n\r\n', 10_000, 12),
  ]);
  assert.deepEqual(answers, ['HTTP/1.1 408', '', '', 'HTTP/1.1 400']);
});
