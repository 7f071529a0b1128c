import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { BROWSER_BUNDLE } from '../../scripts/lib/bundle.mjs';
import { elementsOf, readElements } from '../../scripts/lib/elements.mjs';
import {
  entryPoints,
  games,
  inRoot,
  packageJson,
  root,
  standalones,
} from '../../scripts/lib/project.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';

const allTags = readElements().map(({ tagName }) => tagName);
const tagsOf = (name) => elementsOf(name).map(({ tagName }) => tagName);
const entry = (wanted) => entryPoints.find(({ name }) => name === wanted);

/** Bundles a bare `import` of an entry point, as a host's production build does. */
async function bundleHost({ built }) {
  const { outputFiles, metafile } = await build({
    ...BROWSER_BUNDLE,
    stdin: { contents: `import './${built}';`, resolveDir: root },
    format: 'iife',
    write: false,
    metafile: true,
  });
  // All that a page without a bundler would fetch at once, also what tree shaking then drops.
  const loaded = new Set([built]);
  for (const file of loaded) {
    for (const { path, kind, external } of metafile.inputs[file].imports) {
      if (kind !== 'dynamic-import' && !external) loaded.add(path);
    }
  }
  return { code: outputFiles[0].text, loaded: [...loaded] };
}

describe('in bare Node', () => {
  const specifiers = [
    ...entryPoints.map(({ specifier }) => specifier),
    ...standalones.map(({ file }) => `${packageJson.name}/${file}`),
  ];
  for (const specifier of specifiers) {
    it(`${specifier} imports quietly`, async () => {
      const args = ['--input-type=module', '--eval', `import '${specifier}';`];
      const output = await promisify(execFile)(process.execPath, args, { cwd: root });
      assert.deepEqual({ ...output }, { stdout: '', stderr: '' });
    });
  }
});

describe('in a page', () => {
  let browser, page, errors;
  before(async () => {
    browser = await launchBrowser();
    ({ page, errors } = await openPage({ after() {} }, browser));
  });
  after(() => browser.close());

  async function tagsDefinedBy(code) {
    await page.reload();
    await page.addScriptTag({ content: code });
    assert.deepEqual(errors.splice(0), []);
    return page.evaluate((all) => all.filter((tag) => customElements.get(tag)), allTags);
  }

  async function assertDefines(code, tags) {
    assert.notEqual(tags.length, 0);
    assert.deepEqual(await tagsDefinedBy(code), tags);
  }

  for (const { name, file, specifier } of standalones) {
    const tags = name ? tagsOf(name) : games.flatMap(tagsOf).sort();

    it(`${file} defines its elements and no others`, () =>
      assertDefines(readFileSync(inRoot(file), 'utf8'), tags));

    it(`${specifier} defines them after tree shaking`, async () =>
      assertDefines((await bundleHost(entry(name))).code, tags));
  }

  for (const { tagName, name, path } of readElements()) {
    it(`the manifest's module for <${tagName}> exports its class and defines it`, async () => {
      const module = await import(`${packageJson.name}/${path}`);
      assert.equal(typeof module[name], 'function');
      const { code } = await bundleHost({ built: path });
      assert.ok((await tagsDefinedBy(code)).includes(tagName));
    });
  }

  for (const game of games) {
    it(`${game}/view defines the views alone, and loads no rules and no engine`, async () => {
      const { code, loaded } = await bundleHost(entry(`${game}/view`));
      const views = tagsOf(game).filter((tag) => tag !== `${game}-model`);
      assert.deepEqual(
        loaded.filter((path) =>
          /^dist\/(models|kit\/(match|storage))\/|node_modules\/valibot/.test(path),
        ),
        [],
      );
      await assertDefines(code, views);
    });
  }
});

describe('what an entry point loads', () => {
  async function assertLoadsNone(name, pattern) {
    const { loaded } = await bundleHost(entry(name));
    assert.deepEqual(
      loaded.filter((path) => pattern.test(path)),
      [],
    );
  }

  for (const game of games) {
    const others = [...games.filter((other) => other !== game), 'strings'];
    it(`${game} loads no other game and no translation`, () =>
      assertLoadsNone(game, new RegExp(`^dist/\\w+/(${others.join('|')})\\b`)));
  }

  for (const name of ['', ...games, 'replay', 'kit', 'models', 'channels']) {
    it(`${name || 'the whole kit'} loads nothing of online play`, () =>
      assertLoadsNone(name, /^dist\/(components\/)?online\/|node_modules\/(@colyseus|lean-qr)/));
  }

  it('leaderboard loads nothing of the room', () =>
    assertLoadsNone('leaderboard', /^dist\/(components\/online\/room\/|online\/(?!identity))/));

  it('online loads no rules', () => assertLoadsNone('online', /^dist\/models\//));

  it('models loads no element and no Lit', () =>
    assertLoadsNone('models', /^dist\/components\/|node_modules\/@?lit/));

  it('kit/rules loads no element, no Lit and no game', () =>
    assertLoadsNone(
      'kit/rules',
      new RegExp(`^dist/(components|models/(${games.join('|')}))/|node_modules/@?lit`),
    ));

  it('channels loads no element, no Lit and no game', () =>
    assertLoadsNone('channels', /^dist\/(components|models)\/|node_modules\/@?lit/));
});

it('the elements carry the version of the package', () => {
  const source = readFileSync(inRoot('kit/elements/version.ts'), 'utf8');
  assert.equal(/= '(.+)'/.exec(source)[1], packageJson.version);
});
