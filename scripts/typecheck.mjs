import { existsSync } from 'node:fs';
import { node } from './lib/commands.mjs';
import { installWhatIsMissing } from './lib/prepare.mjs';
import { inRoot } from './lib/project.mjs';

installWhatIsMissing();
for (const project of ['.', 'examples', 'server'].filter((path) =>
  existsSync(inRoot(path, 'tsconfig.json')),
)) {
  if (!node(['node_modules/typescript/bin/tsc', '--noEmit', '-p', project])) process.exitCode = 1;
}
