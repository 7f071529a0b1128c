import { inRoot, readJson } from './project.mjs';

/** The elements in the built manifest, by tag name, each with the path of its module. */
export const readElements = () =>
  readJson(inRoot('custom-elements.json'))
    .modules.flatMap(({ path, declarations }) =>
      declarations.map((element) => ({ ...element, path })),
    )
    .sort((a, b) => a.tagName.localeCompare(b.tagName, 'en'));

/** The elements that an entry point such as `uno` or `online` defines. */
export const elementsOf = (name, elements = readElements()) =>
  elements.filter(({ path }) => path.startsWith(`dist/components/${name}/`));
