import { expect } from '@open-wc/testing';
import { applyPatch, diff } from '../../channels/patch.js';
import { createRandom, nextBelow, pick, type Random } from '../../kit/rules.js';

const overTheWire = <T>(value: T): T => value && JSON.parse(JSON.stringify(value));

/** Few different leaves and keys, so that two values have much in common. */
function anyJson(random: Random, depth: number): unknown {
  const kind = depth ? nextBelow(random, 3) : 0;
  if (kind === 0) return pick(random, [null, false, 0, 1, '', 'a']);
  const length = pick(random, depth === 1 ? [0, 1, 3, 18, 20] : [0, 1, 2, 3]);
  const items = Array.from({ length }, () => anyJson(random, depth - 1));
  if (kind === 1) return items;
  return Object.fromEntries(items.map((item) => [pick(random, ['a', 'b', '0', 'length']), item]));
}

describe('a patch', () => {
  it('turns any JSON value into any other, and changes neither', () => {
    const random = createRandom('patches');
    for (let pair = 0; pair < 2000; pair++) {
      const values = [anyJson(random, 3), anyJson(random, 3)];
      const text = JSON.stringify(values);
      const [before, after] = values;
      expect(applyPatch(before, overTheWire(diff(before, after)))).to.eql(after);
      expect(JSON.stringify(values)).to.equal(text);
      expect(diff(before, overTheWire(before))).to.equal(undefined);
    }
  });

  it('holds only the new entries of a log, also when the log loses its start', () => {
    const log = Array.from({ length: 602 }, (_, id) => ({ id, type: 'pass' }));
    for (const start of [0, 100]) {
      const [before, after] = [log.slice(0, 600), overTheWire(log.slice(start))];
      const patch = diff(before, after);
      expect(applyPatch(before, patch)).to.eql(after);
      expect(JSON.stringify(patch).length).to.be.below(100);
    }
  });

  it('treats undefined as JSON does', () => {
    const [before, after] = [
      { a: 1, list: [1, 2, 3, 4] },
      { a: undefined, list: [1, 2, 3, undefined] },
    ];
    expect(applyPatch(before, overTheWire(diff(before, after)))).to.eql(overTheWire(after));
  });
});
