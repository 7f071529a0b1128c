import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createDebris } from '../../../dist/models/index.js';
import { replay } from '../../fixtures/debris/replay.mjs';

test('a recorded run of Space Debris ends in its recorded state in Node, with no view', () => {
  const file = new URL('../../fixtures/debris/recorded-run.json', import.meta.url);
  const recording = JSON.parse(readFileSync(file, 'utf8'));
  const view = replay(createDebris, recording).view();
  // The state has gained fields since the run was recorded.
  assert.deepEqual(view, { ...view, ...recording.final });
});
