import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { inRoot, standalones } from '../../scripts/lib/project.mjs';

/** Ceilings that catch an accident, such as a library bundled twice. A feature may raise them. */
const BUDGETS_KB = { 'simon.js': 30, 'debris.js': 45, 'uno.js': 60, 'arcade.js': 90 };

for (const { file } of standalones) {
  describe(file, () => {
    const code = readFileSync(inRoot(file));
    const budgetKb = BUDGETS_KB[basename(file)];

    it(`is at most ${budgetKb} kB after gzip -9`, (test) => {
      const { length } = gzipSync(code, { level: 9 });
      test.diagnostic(`${length} bytes`);
      assert.ok(length <= budgetKb * 1000, `It is ${length} bytes.`);
    });

    it('is ASCII, so that it reads the same in a page of any encoding', () => {
      assert.ok(code.every((byte) => byte < 128));
    });
  });
}
