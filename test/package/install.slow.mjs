import assert from 'node:assert/strict';
import { cpSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { entryPoints, inRoot, packageJson, root, standalones } from '../../scripts/lib/project.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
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
      await run(folder, `npm install --prefer-offline "${await source()}"`);
    });

    it('has the files that were packed', () => {
      const files = readdirSync(installed, { recursive: true })
        .filter((path) => statSync(join(installed, path)).isFile())
        .map((path) => path.replaceAll('\\', '/'));
      assert.deepEqual(files.sort(), packed.files.toSorted());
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

  it('holds only the build, the manifest, the README and the licences', () => {
    const wanted =
      /^(dist\/.+\.(js|js\.map|d\.ts)|dist\/standalone\/LICENSES\.txt|custom-elements\.json|package\.json|README\.md|LICENSE)$/;
    assert.deepEqual(
      packed.files.filter((path) => !wanted.test(path)),
      [],
    );
  });

  it('has a source map for every script, with the sources inside', () => {
    for (const path of packed.files.filter((path) => path.endsWith('.js'))) {
      assert.ok(packed.files.includes(`${path}.map`), `${path} has no map.`);
      const { sources, sourcesContent } = JSON.parse(readFileSync(inRoot(`${path}.map`), 'utf8'));
      assert.equal(sourcesContent.filter(Boolean).length, sources.length, path);
    }
  });

  it('maps the standalones back to the TypeScript', () => {
    for (const { file } of standalones) {
      const { sources } = JSON.parse(readFileSync(inRoot(`${file}.map`), 'utf8'));
      assert.ok(sources.includes('../../channels/connect.ts'), file);
    }
  });
});
