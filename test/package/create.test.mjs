import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inRoot } from '../../scripts/lib/project.mjs';
import { attempt, temporaryFolder } from './packing.mjs';

for (const [args, complaint] of [
  ['create .', /is not empty: it holds notes\.txt/],
  ['create notes.txt', /notes\.txt is a file/],
  ['create game --server none.tgz', /"none\.tgz" is no file/],
  ['create game --force', /Unknown option '--force'/],
  ['create', /^Usage: arcade-kit create DIR/],
]) {
  test(`arcade-kit ${args} says what is wrong, and writes nothing`, async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'notes.txt'), 'mine');
    const program = inRoot('starter/arcade-kit.mjs');
    const { failed, output } = await attempt(folder, `node "${program}" ${args}`);
    assert.ok(failed);
    assert.match(output, complaint);
    assert.deepEqual(readdirSync(folder), ['notes.txt']);
    assert.equal(readFileSync(join(folder, 'notes.txt'), 'utf8'), 'mine');
  });
}
