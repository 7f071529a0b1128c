// A seat that speaks as a predicting client does, but runs no rules: 400 that did would need the
// core that the server is measured on.
import { Encoder } from '../../dist/kit/real-time/codebook.js';
import { createRandom, nextBelow } from '../../dist/kit/rules.js';
import { encode, Link } from '../../dist/online/link.js';
import { requestTicket } from '../../dist/online/ticket.js';

export async function openSeat(url, seat, path, fields) {
  const server = new URL(url);
  const { reservation } = await requestTicket(server, path, { ...fields, tab: `tab-${seat}` });
  const encoder = new Encoder();
  const random = createRandom(`${fields.code} ${seat}`);
  const send = (message) => link.send(encode(JSON.stringify(message)));
  let [tick, admit, timers] = [0, undefined, []];
  const admitted = new Promise((resolve) => (admit = resolve));
  const link = new Link(server, reservation, {
    heard(message) {
      if (Array.isArray(message)) [tick] = message;
      else if (message.type === 'update') admit(message.shared[0]?.room);
    },
    lost() {},
  });
  const { code } = await admitted;

  /** Turns and shoots, and seldom moves, so that a ship lasts. */
  function steer() {
    const [turn, thrust] = [nextBelow(random, 3) - 1, !nextBelow(random, 10)];
    send([tick + 8, ...encoder.encode({ type: 'controls', seat, turn, thrust, fire: true })]);
  }
  return {
    code,
    start: () => send({ type: 'command', id: 1, command: { type: 'start' } }),
    play(inputsPerSecond) {
      send({ type: 'sync' });
      const askTheTime = () => send({ type: 'time', at: 0 });
      timers = [setInterval(askTheTime, 500), setInterval(steer, 1000 / inputsPerSecond)];
    },
    close() {
      timers.forEach(clearInterval);
      link.close();
    },
  };
}
