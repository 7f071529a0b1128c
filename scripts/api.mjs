import { writeFile } from 'node:fs/promises';
import { API_FILES } from './lib/api-files.mjs';
import { inRoot } from './lib/project.mjs';

for (const [path, create] of Object.entries(API_FILES)) {
  await writeFile(inRoot(path), await create());
  console.log(`Wrote ${path}.`);
}
