// The server's tarball holds the kit, which must be a whole build of the present source.
import { existsSync, statSync } from 'node:fs';
import { build, installWhatIsMissing } from './lib/prepare.mjs';
import { inRoot, sourceFiles } from './lib/project.mjs';

const changedAt = (path) => statSync(inRoot(path)).mtimeMs;

/** Only a whole build writes the types, and it writes them last. */
const LAST_BUILT = 'dist/frameworks';

const isCurrent = () =>
  existsSync(inRoot(LAST_BUILT)) &&
  ['package-lock.json', ...sourceFiles()].every((path) => changedAt(path) <= changedAt(LAST_BUILT));

installWhatIsMissing();
if (isCurrent()) await import('./build-server.mjs');
else build();
