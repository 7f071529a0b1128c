import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { writeResult } from '../../bench/lib/report.mjs';
import { temporaryFolder } from './packing.mjs';

const ran = (ours, machine = 'Here.') => ({ machine, load: 0.1, rows: [{ what: 'A row', ours }] });

it('the benchmark renews only the parts that ran, and says which failed', async () => {
  const folder = temporaryFolder();
  for (const name of ['bench', 'docs']) mkdirSync(join(folder, name));
  const docs = join(folder, 'docs/performance.md');
  writeFileSync(docs, 'Before\n\n<!-- results -->\n\nold\n\n<!-- /results -->\n\nAfter\n');
  const stored = { first: ran('1 ms'), second: ran('2 ms'), third: ran('3 ms') };
  writeFileSync(join(folder, 'bench/results.json'), JSON.stringify(stored));
  const order = Object.keys(stored);

  await writeResult('third', { ...ran(), rows: [], failure: 'No Postgres' }, order, folder);
  await writeResult('first', ran('9 ms', 'There.'), order, folder);

  const page = readFileSync(docs, 'utf8');
  assert.match(page, /^Before.*9 ms.*2 ms.*`third`.*No Postgres.*\*\*failed\*\*.*After\n$/s);
  assert.match(page, /`first`: There\..*`second`, `third`: Here\./s);
  assert.doesNotMatch(page, /old|[13] ms/);
});
