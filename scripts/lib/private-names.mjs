import { readFileSync } from 'node:fs';
import { walk } from 'estree-walker';
import { filesIn, inRoot } from './project.mjs';

const read = (path) => readFileSync(inRoot(path), 'utf8');
const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];

/** What a host page may use on any Lit element, and what copies of Lit share. */
const LIT = `render updateComplete requestUpdate hasUpdated isUpdatePending renderRoot litPropertyMetadata
  reactiveElementVersions litHtmlVersions litElementVersions _$litType$`;

let known;

/** The names that something outside a bundle knows: the platform, a host page, or a stored value. */
function namesKnownOutside() {
  const platform = filesIn('node_modules/typescript/lib', /lib\.(dom|es)[\w.]*\.d\.ts$/).map(read);
  const publicTypes = filesIn('dist', /\.d\.ts$/)
    .filter((path) => !/(hosting|-controller)\.d\.ts$/.test(path))
    .map((path) => read(path).replace(/^\s*protected .*/gm, ''));
  const formats = [...filesIn('dist/models', /\.js$/), 'dist/channels/scores.js']
    .map(read)
    .filter((code) => /parsers\.js|parseScores/.test(code));
  const declared = (code) =>
    code.replace(/\/\*.*?\*\//gs, '').match(/[\w$]+(?=['"]?\??[:(<'"])/g) ?? [];
  return new Set([
    ...wordsIn(LIT),
    ...[...platform, ...publicTypes].flatMap(declared),
    ...formats.flatMap(wordsIn),
  ]);
}

/**
 * The property names that a self-contained bundle may shorten: those that its code reads by name,
 * that are in none of its strings, and that nothing outside it knows.
 */
export function privateNames(program) {
  known ??= namesKnownOutside();
  const readByName = new Set();
  const inStrings = new Set();
  walk(program, {
    enter(node, parent) {
      const text = node.type === 'TemplateElement' ? node.value.raw : node.value;
      if (typeof text === 'string') wordsIn(text).forEach((word) => inStrings.add(word));
      const isRead = node.type === 'MemberExpression' || parent?.type === 'ObjectPattern';
      const name = node.property ?? node.key;
      if (isRead && !node.computed && name?.type === 'Identifier') readByName.add(name.name);
    },
  });
  return [...readByName].filter((name) => !known.has(name) && !inStrings.has(name));
}
