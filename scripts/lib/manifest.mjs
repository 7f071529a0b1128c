import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { filesIn, inRoot } from './project.mjs';

const read = (path) => readFileSync(inRoot(path), 'utf8');

const isPublic = (member) =>
  !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';

/** Reactive state and queries are an element's own, whether or not they are marked so. */
const hideInternalFields = {
  name: 'hide-internal-fields',
  analyzePhase({ node, moduleDoc }) {
    if (!ts.isClassDeclaration(node)) return;
    const element = moduleDoc.declarations.find(({ name }) => name === node.name?.text);
    for (const member of node.members) {
      if (!member.modifiers?.some((modifier) => /^@(state|query)/.test(modifier.getText())))
        continue;
      const field = element?.members?.find(({ name }) => name === member.name.getText());
      if (field) field.privacy = 'private';
    }
  },
};

/** An element shows what it inherits as its own, so that a tool need not follow the chain. */
function flattened(element) {
  const members = (element.members ?? []).filter(isPublic);
  const superclass = { name: 'LitElement', package: 'lit' };
  const withoutOrigin = (key, value) => (key === 'inheritedFrom' ? undefined : value);
  return JSON.parse(JSON.stringify({ ...element, members, superclass }, withoutOrigin));
}

/** The built module that registers a tag. A class's own module does not. */
function definingModule(tagName, classFile) {
  const candidates = filesIn('components', /\/(index|view)\.ts$/);
  const source =
    candidates.find((path) => read(path).includes(`define('${tagName}'`)) ??
    `${posix.dirname(classFile)}/index.ts`;
  if (!candidates.includes(source)) throw new Error(`No index.ts or view.ts defines <${tagName}>.`);
  return `dist/${source.replace(/\.ts$/, '.js')}`;
}

const describeModule = (path, declarations) => ({
  kind: 'javascript-module',
  path,
  declarations,
  exports: declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]),
});

/** The Custom Elements Manifest: every element, with what a page can use of it. */
export function createManifest() {
  const sources = ['components', 'kit/elements', 'kit/cards']
    .flatMap((folder) => filesIn(folder, /\.ts$/))
    .map((path) => [path, read(path)])
    .filter(([, text]) => /\bclass\b/.test(text))
    .map(([path, text]) => ts.createSourceFile(path, text, ts.ScriptTarget.ES2022, true));
  const manifest = create({ modules: sources, plugins: [...litPlugin(), hideInternalFields] });

  const byModule = new Map();
  for (const { path: classFile, declarations } of manifest.modules) {
    for (const element of declarations.filter(({ tagName }) => tagName)) {
      const path = definingModule(element.tagName, classFile);
      byModule.set(path, [...(byModule.get(path) ?? []), flattened(element)]);
    }
  }
  return { ...manifest, modules: [...byModule].map((entry) => describeModule(...entry)) };
}
