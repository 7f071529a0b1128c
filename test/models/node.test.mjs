import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect } from 'arcade-elements/channels';
import { createSimon } from 'arcade-elements/models';

test('a model plays on a channel in Node, with no view', (context) => {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  let now = 0;
  context.mock.method(performance, 'now', () => now);
  const channel = new EventTarget();
  const send = (detail) => channel.dispatchEvent(new CustomEvent('simon-intent', { detail }));
  const results = [];
  // Red is right for the three dots of S, and wrong for the dash that follows.
  channel.addEventListener('simon-state', ({ detail }) => {
    if (detail.phase === 'listening') send({ type: 'press', pad: 'red' });
  });
  channel.addEventListener('game-over', ({ detail }) => results.push(detail));
  const disconnect = connect(createSimon({ message: 'SOS' }), channel);

  send({ type: 'start' });
  while ((now += 10) < 20_000) context.mock.timers.tick(10);
  disconnect();

  assert.deepEqual(results, [{ game: 'simon', score: 3, decoded: 'S', finished: false }]);
});
