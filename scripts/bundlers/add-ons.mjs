import { dirname, resolve } from 'node:path';
import { inRoot } from '../lib/project.mjs';

/** The code of an add-on's entry: it leaves its modules where `components/add-ons.ts` looks. */
export const addOnEntry = ({ name, modules }) =>
  [
    ...modules.map((path, index) => `import * as m${index} from ${JSON.stringify(inRoot(path))};`),
    `globalThis[Symbol.for('${name}.js')] = [${modules.map((_, index) => `m${index}`)}];`,
  ].join('\n');

/** Where a module has an `import()` of something in one of these add-ons, has it fetch that. */
export function importFromAddOns(addOns, code, id) {
  const changed = code.replace(/\bimport\(['"](\.[^'"]+)['"]\)/g, (call, specifier) => {
    const isTarget = (path) => inRoot(path) === resolve(dirname(id), specifier);
    const addOn = addOns.find(({ modules }) => modules.some(isTarget));
    if (!addOn) return call;
    return `importAddOn('${addOn.name}.js', ${addOn.modules.findIndex(isTarget)})`;
  });
  if (changed === code) return code;
  // At the end, so that every line stays put for the source map.
  return `${changed}\nimport { importAddOn } from ${JSON.stringify(inRoot('dist/components/add-ons.js'))};`;
}
