import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { API_FILES } from '../../scripts/lib/api-files.mjs';
import { inRoot } from '../../scripts/lib/project.mjs';

for (const [path, create] of Object.entries(API_FILES)) {
  it(`${path} matches the build; after a deliberate change, run \`npm run api\``, async () => {
    assert.equal(await create(), readFileSync(inRoot(path), 'utf8'));
  });
}
