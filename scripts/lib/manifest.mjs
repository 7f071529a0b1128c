import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { filesIn, inRoot } from './project.mjs';

const isPublic = (member) =>
  !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';

/** The Custom Elements Manifest: every element, with what a page can use of it. */
export function createManifest() {
  const modules = filesIn('components', /\.ts$/).map((path) =>
    ts.createSourceFile(path, readFileSync(inRoot(path), 'utf8'), ts.ScriptTarget.ES2022, true),
  );
  const manifest = create({ modules, plugins: litPlugin() });
  return { ...manifest, modules: manifest.modules.flatMap(elementsOnly) };
}

/** The base classes are not public, so an element shows what it inherits as its own. */
function flattened(element) {
  const members = (element.members ?? []).filter(isPublic);
  const superclass = { name: 'LitElement', package: 'lit' };
  const withoutOrigin = (key, value) => (key === 'inheritedFrom' ? undefined : value);
  return JSON.parse(JSON.stringify({ ...element, members, superclass }, withoutOrigin));
}

function elementsOnly(module) {
  const path = `dist/${module.path.replace(/\.ts$/, '.js')}`;
  const declarations = module.declarations.filter(({ tagName }) => tagName).map(flattened);
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return declarations.length ? [{ ...module, path, declarations, exports }] : [];
}
