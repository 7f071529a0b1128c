import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { inRoot, readJson, standalones } from '../../scripts/lib/project.mjs';

/** Ceilings that catch an accident, such as a library bundled twice. A feature may raise them. */
const BUDGETS_KB = {
  'simon.js': 30,
  'debris.js': 45,
  'uno.js': 60,
  'arcade.js': 90,
  'replay.js': 70,
  'online.js': 90,
};

for (const { file } of standalones) {
  describe(file, () => {
    const code = readFileSync(inRoot(file));
    const budgetKb = BUDGETS_KB[basename(file)];

    it(`is at most ${budgetKb} kB after gzip -9`, (test) => {
      const { length } = gzipSync(code, { level: 9 });
      test.diagnostic(`${length} bytes`);
      assert.ok(length <= budgetKb * 1000, `It is ${length} bytes.`);
    });

    it('holds no package whose licence is not in LICENSES.txt', () => {
      const { sources } = readJson(inRoot(`${file}.map`));
      const packages = sources.flatMap(
        (path) => /.*node_modules\/((@.+?\/)?.+?)\//.exec(path)?.[1] ?? [],
      );
      const licences = readFileSync(inRoot('dist/standalone/LICENSES.txt'), 'utf8');
      assert.ok(packages.includes('lit-html'));
      assert.deepEqual(
        packages.filter((name) => !licences.includes(`# ${name} `)),
        [],
      );
    });

    it('is ASCII, so that it reads the same in a page of any encoding', () => {
      assert.ok(code.every((byte) => byte < 128));
    });
  });
}
