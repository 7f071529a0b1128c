import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { addOns, inRoot, readJson, standalones } from '../../scripts/lib/project.mjs';
import { CEILINGS_KB } from '../../scripts/lib/size-ceilings.mjs';
import { assertWithinCeiling } from './ceilings.mjs';

for (const { file } of [...standalones, ...addOns]) {
  describe(file, () => {
    const code = readFileSync(inRoot(file));
    const ceilingKb = CEILINGS_KB[basename(file, '.js')];

    it(`is at most ${ceilingKb} kB after gzip -9`, (test) => {
      const { length } = gzipSync(code, { level: 9 });
      assertWithinCeiling(test, `\`${basename(file)}\``, length / 1000, ceilingKb);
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

    if (basename(file) !== 'online.js') {
      it('holds nothing of the client that predicts in a real-time room', () => {
        const { sources } = readJson(inRoot(`${file}.map`));
        assert.deepEqual(
          sources.filter((path) => /kit\/real-time\/|devalue/.test(path)),
          [],
        );
      });
    }

    it('is ASCII, so that it reads the same in a page of any encoding', () => {
      assert.ok(code.every((byte) => byte < 128));
    });
  });
}
