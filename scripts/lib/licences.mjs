import { readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readJson, root } from './project.mjs';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function licenceOf(folder) {
  const { name, version, license, author } = readJson(join(folder, 'package.json'));
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file && !license) throw new Error(`${name} is bundled, and states no licence.`);
  const text = file
    ? readFileSync(join(folder, file), 'utf8').trim()
    : [`${license} licence`, author?.name ?? author].filter(Boolean).join(', ');
  return `# ${name} ${version}\n\n${text}\n`;
}

/** The kit's licence, and that of each package which one of the bundled files belongs to. */
export function licencesOf(bundledFiles) {
  const folders = bundledFiles.flatMap(
    (path) => PACKAGE_FOLDER.exec(resolve(root, path))?.[0] ?? [],
  );
  // Installed from a git URL, the checkout may itself lie in a node_modules folder.
  const others = [...new Set(folders)].filter((folder) => folder.length > root.length).sort();
  return [root, ...others].map(licenceOf).join('\n');
}
