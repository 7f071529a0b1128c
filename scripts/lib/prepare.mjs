// Runs before anything is installed, so it imports only what comes with Node.
import { existsSync } from 'node:fs';
import { node, npm } from './commands.mjs';
import { inRoot, packageJson, readJson } from './project.mjs';

function isInstalled() {
  const { packages } = readJson(inRoot('package-lock.json'));
  return Object.keys({ ...packageJson.dependencies, ...packageJson.devDependencies }).every(
    (name) => {
      const path = inRoot('node_modules', name, 'package.json');
      return (
        existsSync(path) && readJson(path).version === packages[`node_modules/${name}`]?.version
      );
    },
  );
}

export function installWhatIsMissing() {
  if (isInstalled()) return;
  console.log('Installing the packages of package-lock.json…');
  if (!npm(['ci', '--include=dev', '--ignore-scripts'])) throw new Error('`npm ci` failed.');
}

export function build() {
  if (!node(['scripts/build.mjs'])) throw new Error('The build failed.');
}
