import assert from 'node:assert/strict';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';

/** For the rounding of a published figure, and for hashes in file names. */
const SLACK_KB = 0.15;

const published = Object.values(readJson(inRoot('bench/results.json'))).flatMap(({ rows }) => rows);

/**
 * A size over its ceiling passes only as the miss that `docs/performance.md` publishes in the row
 * that names `what`. It is then reported as open, and fails if it grows.
 */
export function assertWithinCeiling(test, what, kb, ceilingKb) {
  test.diagnostic(`${kb} kB`);
  if (kb <= ceilingKb) return;
  const row = published.find((row) => row.what.includes(what) && row.met === false);
  assert.ok(row && kb <= parseFloat(row.ours) + SLACK_KB, `It is ${kb} kB.`);
  test.todo(`A known miss: it is ${kb} kB.`);
}
