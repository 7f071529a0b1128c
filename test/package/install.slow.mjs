import assert from 'node:assert/strict';
import { cpSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  entryPoints,
  inRoot,
  packageJson,
  readJson,
  root,
  standalones,
} from '../../scripts/lib/project.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { linksIn } from './links.mjs';
import { copyCheckout, pack, run, temporaryFolder } from './packing.mjs';

const packed = await pack();

async function gitUrl() {
  const folder = await copyCheckout();
  await run(folder, 'git init -q && git add -A');
  await run(folder, 'git -c user.name=Test -c user.email=test@example.invalid commit -qm Test');
  return `git+${pathToFileURL(folder)}`;
}

const SOURCES = { 'from the tarball': () => packed.tarball, 'from a git URL': gitUrl };

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed ${name}`, () => {
    const folder = temporaryFolder();
    const installed = join(folder, 'node_modules', packageJson.name);
    before(async () => {
      writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
      // npm 12 takes no git dependency without this setting.
      await run(
        folder,
        `npm install --engine-strict --prefer-offline --no-audit "${await source()}"`,
        {
          npm_config_allow_git: 'root',
        },
      );
    });

    it('has the files that were packed', () => {
      const files = readdirSync(installed, { recursive: true })
        .filter((path) => statSync(join(installed, path)).isFile())
        .map((path) => path.replaceAll('\\', '/'));
      assert.deepEqual(files.sort(), packed.files.toSorted());
    });

    it('brings no server with it', () => {
      const { packages } = readJson(join(folder, 'package-lock.json'));
      const servers = Object.keys(packages).filter((path) =>
        /\/(@colyseus\/core|express|pg|libsql)$/.test(path),
      );
      assert.deepEqual(servers, []);
    });

    it('imports every entry point and runs a model in Node', async () => {
      const script = `${entryPoints.map(({ specifier }) => `import '${specifier}';`).join('\n')}
        import { createSimon, restore } from 'arcade-elements/models';
        const simon = createSimon({ seed: 1 });
        simon.send({ type: 'start' });
        simon.advance(10000);
        console.log(restore(simon.save()).view().phase);`;
      writeFileSync(join(folder, 'main.js'), script);
      assert.equal(await run(folder, 'node main.js'), 'listening\n');
    });

    it('plays from a plain script on a file: page', async (test) => {
      const path = join(folder, 'index.html');
      writeFileSync(
        path,
        `<!doctype html><script src="node_modules/arcade-elements/dist/standalone/arcade.js"></script>
        <simon-model message="E"><simon-board></simon-board></simon-model>`,
      );
      const browser = await launchBrowser();
      const { page, errors } = await openPage(test, browser);
      test.after(() => browser.close());
      await page.goto(pathToFileURL(path).href);
      await page.getByRole('button', { name: 'Start' }).click();
      await page.getByRole('button', { name: 'Blue' }).click();
      await page.getByText('You lose').first().waitFor();
      assert.deepEqual(errors, []);
    });

    it('has types that accept a strict consumer, and refuse its wrong lines', async () => {
      cpSync(inRoot('test/package/consumer'), folder, { recursive: true });
      await run(root, `npx tsc -p "${folder}"`);
    });
  });
}

describe('the tarball', () => {
  it('passes publint', () => run(root, `npx publint run --strict "${packed.tarball}"`));

  it('passes attw', () => run(root, `npx attw --profile esm-only "${packed.tarball}"`));

  it('holds nothing of the server, the tests or the tools', () => {
    const unwanted = /^(server|test|bench|scripts|stories|demo\/kit)\/|(^|\/)(\.|node_modules)/;
    assert.deepEqual(
      packed.files.filter((path) => unwanted.test(path)),
      [],
    );
  });

  it('holds whatever the README and the manual link to', () => {
    const isPacked = (target) =>
      packed.files.some((path) => path === target || path.startsWith(posix.join(target, '/')));
    const links = packed.files.filter((path) => path.endsWith('.md')).flatMap(linksIn);
    assert.ok(links.some(({ target }) => target === 'docs/embedding.md'));
    assert.deepEqual(
      links.filter(({ target }) => !isPacked(target)),
      [],
    );
  });

  it('has a source map for every script, with the sources inside', () => {
    // The named entries of `dist/cdn/` are three lines each, and have no source.
    const isCompiled = (path) => /^dist\/(?!cdn\/(?!chunks|loader)).*\.js$/.test(path);
    for (const path of packed.files.filter(isCompiled)) {
      assert.ok(packed.files.includes(`${path}.map`), `${path} has no map.`);
      const { sources, sourcesContent } = JSON.parse(readFileSync(inRoot(`${path}.map`), 'utf8'));
      assert.equal(sourcesContent.filter(Boolean).length, sources.length, path);
    }
  });

  it('maps the standalones back to the TypeScript', () => {
    for (const { file } of standalones) {
      const { sources } = JSON.parse(readFileSync(inRoot(`${file}.map`), 'utf8'));
      assert.ok(sources.includes('../../kit/elements/define.ts'), file);
    }
  });
});

// Node 20 and 22 come with npm 10, which asks more of a lock file than the npm that wrote it.
for (const folder of ['.', 'server']) {
  it(`npm 10 accepts ${folder}/package-lock.json`, async () => {
    const copy = temporaryFolder();
    for (const name of ['package.json', 'package-lock.json']) {
      cpSync(inRoot(folder, name), join(copy, name));
    }
    await run(copy, 'npx --yes npm@10 ci --dry-run --offline --ignore-scripts --no-audit');
  });
}
