// The browser tests run on the source. These show that minifying templates and styles changes nothing.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, it } from 'node:test';
import { bundle } from '../../scripts/lib/bundle.mjs';
import { inRoot } from '../../scripts/lib/project.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';

const inModel = (tag, options = '') => {
  const model = tag.replace(/-.*/, '-model');
  return `<${model} seed="1" storage="none" ${options}><${tag}></${tag}></${model}>`;
};

const SCREENS = [
  ...['simon-board', 'debris-field', 'uno-table', 'uno-scoreboard'].map((tag) => inModel(tag)),
  inModel('uno-table', 'players="Ann, Bo, Cy"'),
  inModel('uno-scoreboard', 'players="Ann, Bo, Cy"'),
];

const minified = readFileSync(inRoot('dist/standalone/arcade.js'), 'utf8');
const source = await bundle(inRoot('components/index.ts'));

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Runs in the page: each element of the view, with its words, its box and its computed style. */
function describeView() {
  const elements = document.querySelector('body > * > *').shadowRoot.querySelectorAll('*');
  // A minifier may round a number, and write `0%` as `0`.
  const rounded = (text) =>
    text.replace(/\b0%/g, '0px').replace(/\d*\.\d+/g, (number) => +Number(number).toFixed(1));
  return [...elements].map((element) => {
    return {
      tag: element.localName,
      words: element.innerText,
      box: Object.values(element.getBoundingClientRect().toJSON()).map(Math.round),
      ...Object.fromEntries(
        [...getComputedStyle(element)]
          .filter((name) => !name.startsWith('--'))
          .map((name) => [name, rounded(getComputedStyle(element).getPropertyValue(name))]),
      ),
    };
  });
}

async function draw(test, script, markup) {
  const { page, errors } = await openPage(test, browser, { reducedMotion: 'reduce' });
  await page.setContent(`<!doctype html>${markup}`);
  await page.addScriptTag({ content: script });
  await page.locator('[part~=stage]').waitFor();
  const view = await page.evaluate(describeView);
  assert.deepEqual(errors, []);
  return view;
}

for (const markup of SCREENS) {
  it(`${markup} looks the same minified`, async (test) => {
    const expected = await draw(test, source, markup);
    const actual = await draw(test, minified, markup);
    assert.ok(expected.length > 1);
    assert.equal(actual.length, expected.length);
    actual.forEach((element, index) => assert.deepEqual(element, expected[index]));
  });
}
