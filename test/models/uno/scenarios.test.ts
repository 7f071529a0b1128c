import { createUno } from '../../../models/uno/uno.js';
import { drive, fetchFixture } from './table.js';

for (const fixture of ['scenarios', 'house-scenarios']) {
  const scenarios = JSON.parse(await fetchFixture(fixture));

  describe(`Uno's ${fixture}`, () => {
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
}
