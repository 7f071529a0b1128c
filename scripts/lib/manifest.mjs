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

function elementsOnly(module) {
  const path = `dist/${module.path.replace(/\.ts$/, '.js')}`;
  const declarations = module.declarations
    .filter(({ tagName }) => tagName)
    .map((element) => ({ ...element, members: (element.members ?? []).filter(isPublic) }));
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return declarations.length ? [{ ...module, path, declarations, exports }] : [];
}
