import { createUno } from '../../../models/uno/uno.js';
import { drive, fetchFixture } from './table.js';

const scenarios = JSON.parse(await fetchFixture('scenarios'));

describe('Uno scenarios', () => {
  for (const { name, options, steps } of scenarios) {
    it(name, () => {
      const game = drive(createUno({ seed: 1, ...options }));
      for (const { send, refused, expect } of steps) {
        if (refused) game.refuses(null, send);
        else if (send) game.accepts(send);
        if (expect) game.shows(expect);
      }
    });
  }
});
