// Runs before anything is installed, so it imports only what comes with Node.
import { existsSync } from 'node:fs';
import { node, npm } from './commands.mjs';
import { inRoot, readJson } from './project.mjs';

function isInstalled(folder) {
  const { dependencies, devDependencies } = readJson(inRoot(folder, 'package.json'));
  const { packages } = readJson(inRoot(folder, 'package-lock.json'));
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const path = inRoot(folder, 'node_modules', name, 'package.json');
    return existsSync(path) && readJson(path).version === packages[`node_modules/${name}`]?.version;
  });
}

/** The server is no workspace: installing the kit from a git URL would then fetch its packages. */
export function installWhatIsMissing(folders = ['.', 'server']) {
  for (const folder of folders) {
    if (isInstalled(folder)) continue;
    console.log(`Installing the packages of ${folder}/package-lock.json…`);
    if (
      !npm(
        ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'],
        {
          cwd: inRoot(folder),
        },
      )
    ) {
      throw new Error('`npm ci` failed.');
    }
  }
}

export function build(flag) {
  if (!node(['scripts/build.mjs', ...(flag ? [flag] : [])])) throw new Error('The build failed.');
}
