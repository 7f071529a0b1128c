import { expect } from '@open-wc/testing';
import { drawn } from '../../support/clock.js';
import { centreOf } from '../../support/pointer.js';
import { sitDown } from './table.js';

const BOXES = [
  [320, 480],
  [550, 400],
  [667, 375],
  [740, 505],
  [900, 505],
  [900, 640],
  [1400, 505],
];

const CROWDED_HAND = ['red', 'green', 'blue', 'yellow']
  .flatMap((color) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 'skip'].map((face) => `${color}-${face}`))
  .join(' ');

describe('the felt of a <uno-table>', () => {
  for (const count of [2, 5, 10]) {
    it(`keeps ${count} seats and the piles on it, however much room the hand takes`, async () => {
      const bots = CROWDED_HAND.split(' ').slice(1 - count);
      const see = await sitDown({
        players: [{ name: 'Ann' }, ...bots.map((name) => ({ name, bot: 'easy' }))],
        hands: [CROWDED_HAND, ...bots],
      });
      const bottomOf = (element) => element.getBoundingClientRect().bottom;
      const things = see.all('.felt [part~=seat], [part=ring]');
      expect(things).to.have.length(count);
      for (const [width, height] of BOXES) {
        see.table.style.cssText = `width: ${width}px; height: ${height}px; max-width: none`;
        const edge = bottomOf(see.all('.felt')[0]);
        expect(Math.max(...things.map(bottomOf)), `${width} × ${height}`).to.be.at.most(edge);
      }
    });
  }

  it('keeps the piles in its middle as a low table grows wider', async () => {
    const see = await sitDown({ hands: ['red-5 red-6', 'blue-5'], seat: 0 });
    const heightOfCentre = (selector) => centreOf(see.all(selector)[0])[1];
    for (const width of [320, 450, 550]) {
      see.table.style.cssText = `width: ${width}px; height: 400px`;
      await drawn();
      expect(heightOfCentre('[part=ring]'), `${width}`).to.be.closeTo(heightOfCentre('.middle'), 1);
    }
  });
});
