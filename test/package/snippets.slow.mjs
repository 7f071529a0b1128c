import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { inRoot, packageJson } from '../../scripts/lib/project.mjs';
import { launchBrowser } from '../support/browser.mjs';
import { findSnippets, readSnippets } from './snippets/find.mjs';
import { cssProblems, htmlProblems } from './snippets/open.mjs';
import { typeProblems } from './snippets/type-check.mjs';

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const unindented = (text) => text.trim().replace(/^[ \t]+/gm, '');

/** Each check gives a list of what is wrong. */
const checks = {
  ts: typeProblems,
  js: typeProblems,
  html: (snippet, test) => htmlProblems(snippet, test, browser),
  css: (snippet, test) => cssProblems(snippet, test, browser),
  json({ code }) {
    try {
      JSON.parse(code);
      return [];
    } catch (error) {
      return [error.message];
    }
  },
  sh: ({ code }) =>
    [...code.matchAll(/npm run ([\w:-]+)/g)]
      .filter(([, script]) => !Object.hasOwn(packageJson.scripts, script))
      .map(([command]) => `There is no ${command}.`),
};

async function problems(snippet, test) {
  const { code, from, language } = snippet;
  if (from) {
    const isExcerpt = unindented(readFileSync(inRoot(from), 'utf8')).includes(unindented(code));
    return isExcerpt ? [] : [`It is no excerpt of ${from}.`];
  }
  return checks[language]?.(snippet, test) ?? [`No check for "${language}": see contributing.md.`];
}

describe('the snippet', () => {
  for (const snippet of readSnippets()) {
    if (['text', 'mermaid'].includes(snippet.language)) continue;
    it(`at ${snippet.place} works`, async (test) => {
      assert.deepEqual(await problems(snippet, test), []);
    });
  }
});

describe('the check of snippets', () => {
  const block = (language, code, comment = '') =>
    findSnippets('sample.md', `${comment}\n\n\`\`\`${language}\n${code}\n\`\`\`\n`)[0];

  const RIGHT = [
    block('ts', "import { createSimon } from 'arcade-elements/models';\ncreateSimon().advance(5);"),
    block('js', 'port.postMessage(1);', '<!-- given: declare const port: MessagePort; -->'),
    block('html', '<simon-model seed="1" id="a"><simon-board muted></simon-board></simon-model>'),
    block('html', '<script src="../js/simon.js"></script><simon-board></simon-board>'),
    block('html', `<script type="module">import 'arcade-elements/simon';</script><simon-board>`),
    block('css', ':root { --own: red; } simon-board::part(stage) { color: var(--own); }'),
  ];
  const WRONG = [
    [block('ts', "import { createChess } from 'arcade-elements/models';"), /createChess/],
    [block('js', 'port.postMessage(1);'), /port/],
    [block('js', "addEventListener('game-over', ({ detail }) => detail.points);"), /points/],
    [block('html', '<simon-bored></simon-bored>'), /simon-bored/],
    [block('html', '<simon-board loud></simon-board>'), /loud/],
    [block('html', '<simon-board><p slot="nowhere"></p></simon-board>'), /nowhere/],
    [block('html', '<simon-model mode="loud"></simon-model>'), /mode/],
    [block('html', '<script src="chess.js"></script>'), /chess/],
    [block('html', '<script>missing();</script>'), /missing/],
    [block('html', '<style>simon-board { --arcade-nothing: 0 }</style>'), /--arcade-nothing/],
    [block('css', 'simon-board::part(nothing) { color: red }'), /nothing/],
    [block('css', 'simon-board { colour: red }'), /colour/],
    [block('json', '{ a: 1 }'), /JSON/],
    [block('sh', 'npm run nothing'), /nothing/],
    [block('', 'anything'), /No check/],
    [block('vue', '<nothing />', '<!-- from: package.json -->'), /no excerpt/],
  ];

  for (const snippet of RIGHT) {
    it(`accepts ${snippet.code.split('\n')[0]}`, async (test) => {
      assert.deepEqual(await problems(snippet, test), []);
    });
  }
  for (const [snippet, complaint] of WRONG) {
    it(`refuses ${snippet.code}`, async (test) => {
      assert.match((await problems(snippet, test)).join('\n'), complaint);
    });
  }
});
