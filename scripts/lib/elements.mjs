import { posix } from 'node:path';
import { entryPoints, inRoot, readJson } from './project.mjs';

/** The elements in the built manifest, by tag name, each with the path of its module. */
export const readElements = () =>
  readJson(inRoot('custom-elements.json'))
    .modules.flatMap(({ path, declarations }) =>
      declarations.map((element) => ({ ...element, path })),
    )
    .sort((a, b) => a.tagName.localeCompare(b.tagName, 'en'));

/** The elements that an entry point such as `uno` or `online` defines. */
export function elementsOf(name, elements = readElements()) {
  const folder = posix.dirname(entryPoints.find((entry) => entry.name === name).built);
  return elements.filter(({ path }) => path.startsWith(`${folder}/`));
}
