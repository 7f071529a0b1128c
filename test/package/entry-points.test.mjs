import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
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
  const host = {
    name: 'host',
    resolveId: (id) => (id === 'host' ? id : null),
    load: (id) => (id === 'host' ? `import ${JSON.stringify(inRoot(built))};` : null),
  };
  const bundle = await rollup({
    input: 'host',
    plugins: [host, nodeResolve({ browser: true }), commonjs({ include: /node_modules[\\/]ws\b/ })],
    onwarn: () => {},
  });
  const { output } = await bundle.generate({ format: 'iife', inlineDynamicImports: true });
  // All that a page without a bundler would fetch, also what tree shaking then drops.
  const loaded = bundle.watchFiles.map((id) => relative(root, id).replaceAll('\\', '/'));
  assert.ok(loaded.includes(built));
  return { code: output[0].code, loaded };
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
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  async function assertDefines(test, code, tags) {
    const { page, errors } = await openPage(test, browser);
    await page.addScriptTag({ content: code });
    const defined = await page.evaluate(
      (all) => all.filter((tag) => customElements.get(tag)),
      allTags,
    );
    assert.notEqual(tags.length, 0);
    assert.deepEqual({ defined, errors }, { defined: tags, errors: [] });
  }

  for (const { name, file, specifier } of standalones) {
    const tags = name ? tagsOf(name) : games.flatMap(tagsOf).sort();

    it(`${file} defines its elements and no others`, (test) =>
      assertDefines(test, readFileSync(inRoot(file), 'utf8'), tags));

    it(`${specifier} defines them after tree shaking`, async (test) =>
      assertDefines(test, (await bundleHost(entry(name))).code, tags));
  }

  for (const { tagName, name, path } of readElements()) {
    it(`the manifest's module for <${tagName}> exports its class and defines it`, async (test) => {
      const module = await import(`${packageJson.name}/${path}`);
      assert.equal(typeof module[name], 'function');
      const { page } = await openPage(test, browser);
      await page.addScriptTag({ content: (await bundleHost({ built: path })).code });
      assert.ok(await page.evaluate((tag) => !!customElements.get(tag), tagName));
    });
  }

  for (const game of games) {
    it(`${game}/view defines the views alone, and loads no rules and no runtime`, async (test) => {
      const { code, loaded } = await bundleHost(entry(`${game}/view`));
      const views = tagsOf(game).filter((tag) => tag !== `${game}-model`);
      assert.deepEqual(
        loaded.filter((path) => /^dist\/(models|runtime)\/|node_modules\/valibot/.test(path)),
        [],
      );
      await assertDefines(test, code, views);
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
