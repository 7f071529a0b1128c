import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';
import { PAGE_CEILINGS } from '../../scripts/lib/size-ceilings.mjs';
import { launchBrowser } from '../support/browser.mjs';
import { weighPages } from '../support/page-weights.mjs';
import { assertWithinCeiling } from './ceilings.mjs';

const LANGUAGES = 'strings\\.(es|de|fr)\\.ts';
const LATER = 'components/replay/|online/online-room|bots/search|uno/setup/forms|/(party|team)/';
/** Only a real-time room predicts, and none of these pages is in one. */
const PREDICTION = 'kit/real-time/|devalue';
const UNWANTED = {
  simon: `/(debris|uno|online)\\b|${LATER}`,
  debris: `/(simon|uno)\\b|online/room/|${LATER}`,
  room: `/(simon|debris)\\b|^models/|online/leaderboard/|${LATER}`,
  match: '^(components|models)/(simon|debris)\\b|online/leaderboard/',
};

describe('through the loader', () => {
  let weights;
  before(async () => {
    const browser = await launchBrowser();
    weights = await weighPages(browser).finally(() => browser.close());
  });

  for (const [name, { what, kb }] of Object.entries(PAGE_CEILINGS)) {
    it(`${what} is at most ${kb} kB after gzip -9`, (test) => {
      assertWithinCeiling(test, what, weights[name].kb, kb);
    });

    it(`${what} has Lit once, and nothing that it does not need yet`, () => {
      const sources = weights[name].files
        .flatMap((path) => readJson(inRoot(`${path}.map`)).sources)
        .map((path) => path.replace(/^(\.\.\/)+/, ''));
      const unwanted = new RegExp(`${UNWANTED[name]}|${LANGUAGES}|${PREDICTION}|workbench`);
      assert.equal(sources.filter((path) => path.endsWith('/lit-html.js')).length, 1);
      assert.deepEqual(
        sources.filter((path) => unwanted.test(path)),
        [],
      );
    });
  }
});
