import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checkGame } from 'arcade-elements/kit/testing';
import { GAMES } from '../../../dist/models/games.js';
import { redeal } from '../../models/uno/redeal.mjs';
import { loadExample } from './examples.mjs';

const uno = { ...GAMES.uno, rules: { ...GAMES.uno.rules, redeal } };
const HOUSE = { sevenZero: true, jumpIn: true, drawUntilPlayable: true };

const CASES = [
  ['Simon', GAMES.simon, { games: 20 }],
  ['Space Debris', GAMES.debris, { games: 2, options: { lives: 1 } }],
  ['Uno', uno, { games: 2, options: { target: 0 } }],
  ['Uno over several rounds', uno, { games: 1, options: { target: 60 } }],
  ['Uno with house rules', uno, { games: 2, options: { target: 0, ...HOUSE } }],
  ['Four in a Row', (await loadExample('four-in-a-row')).fourInARow, { games: 10 }],
  ['Hearts', (await loadExample('hearts')).hearts, { games: 2, options: { target: 40 } }],
];

describe("checkGame on the kit's own games", () => {
  for (const [name, game, options] of CASES) {
    it(`finds nothing wrong with ${name}`, () => {
      const report = checkGame(game, { seconds: 300, ...options });
      assert.deepEqual(report.problems, []);
      assert.equal(report.games, options.games);
      assert.ok(report.moves > 2 * report.games);
      // Every game was played to its end, and checked for leaks if it has secrets.
      assert.deepEqual(
        report.unchecked.filter((gap) => !/there is no/.test(gap)),
        [],
      );
    });
  }
});
