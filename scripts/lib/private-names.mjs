import { readFileSync } from 'node:fs';
import { walk } from 'estree-walker';
import { filesIn, games, inRoot } from './project.mjs';

const read = (path) => readFileSync(inRoot(path), 'utf8');
const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];

/** What a host page may use on any Lit element, and what copies of Lit share. */
const LIT = `render updateComplete requestUpdate hasUpdated isUpdatePending renderRoot litPropertyMetadata
  reactiveElementVersions litHtmlVersions litElementVersions _$litType$`;

/** Lit uses this API, which TypeScript's library lacks. The kit's own code can use no such name. */
const TRUSTED_TYPES = 'trustedTypes createPolicy createHTML emptyScript';

const withoutComments = (code) => code.replace(/\/\*.*?\*\//gs, '');
const declaredIn = (types) => types.match(/[\w$]+(?=['"]?\??[:(<'"])/g) ?? [];

let known;

/** The names that something outside a bundle knows: the platform, a host page, or a stored value. */
function namesKnownOutside() {
  const platform = filesIn('node_modules/typescript/lib', /lib\.(dom|es)[\w.]*\.d\.ts$/).map(read);
  // A standalone file offers its elements and their events, and neither its models nor `connect`.
  const publicTypes = [
    ...filesIn('dist/components', /(?<!-controller)\.d\.ts$/),
    ...['protocol', ...games].map((name) => `dist/channels/${name}.d.ts`),
  ].map((path) => read(path).replace(/^\s*protected .*/gm, ''));
  // Whatever is stored is parsed again, field by field.
  const formats = [...filesIn('dist/models', /\.js$/), 'dist/channels/scores.js']
    .map(read)
    .filter((code) => /\b(fields|onlyFields|parseScores)\(/.test(code));
  return new Set([
    ...wordsIn(LIT),
    ...wordsIn(TRUSTED_TYPES),
    ...[...platform, ...publicTypes].map(withoutComments).flatMap(declaredIn),
    ...formats.map(withoutComments).flatMap(wordsIn),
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
