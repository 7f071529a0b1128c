import { expect } from '@open-wc/testing';
import { applyPatch, diff } from '../../channels/patch.js';
import { createRandom, nextBelow } from '../../kit/rules.js';
import { SeatSecrets } from '../../server/src/rooms/seat-secrets.js';

const overTheWire = <T>(value: T): T => value && JSON.parse(JSON.stringify(value));

describe('A seat’s secrets', () => {
  it('turn the public state into the seat’s, whatever becomes of a log', () => {
    const random = createRandom('secrets');
    const secrets = new SeatSecrets();
    let entries = [];
    let told;
    for (let id = 0; id < 2000; id++) {
      const open = { id, cards: [] };
      const own = [open, open, { ...open }, { id, cards: [id] }, null][nextBelow(random, 5)];
      const change = nextBelow(random, 20);
      if (change === 0) entries = entries.slice(3);
      else if (change === 1) entries = entries.slice(0, -3);
      else if (change < 5) entries[nextBelow(random, entries.length + 1)] = { open, own };
      else entries = [...entries.slice(-30), { open, own }];
      const publicState = { log: entries.map((entry) => entry.open), deck: 3 };
      const seatState = { log: entries.map((entry) => entry.own), seat: 0 };
      told = applyPatch(told, overTheWire(diff(told, secrets.patch(publicState, seatState))));
      expect(applyPatch(publicState, told)).to.eql(seatState);
    }
  });

  it('do not change when a log gains an entry that all may see', () => {
    const secrets = new SeatSecrets();
    const [first, second] = [{ type: 'deal' }, { type: 'pass' }];
    const [open, own] = [{ cards: [] }, { cards: ['red-1'] }];
    const before = secrets.patch({ log: [first, open] }, { log: [first, own] });
    const after = secrets.patch({ log: [first, open, second] }, { log: [first, own, second] });
    expect(diff(before, after)).to.equal(undefined);
  });
});
