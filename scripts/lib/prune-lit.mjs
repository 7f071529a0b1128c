// Tree shaking stops at a class, so a bundle keeps every feature of Lit's. A standalone file's copy
// serves the kit's elements alone, and can do without those that they do not use.
import { readFileSync } from 'node:fs';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import { filesIn, inRoot } from './project.mjs';

const names = (list) => list.split(/\s+/);

/** Properties that nothing sets. Those with `_$` are Lit's own, as it is published minified. */
const NEVER_SET = [
  names('ShadyCSS reactiveElementPolyfillSupport litHtmlPolyfillSupport litElementPolyfillSupport'),
  names('litElementHydrateSupport creationScope renderBefore shadowRootOptions'),
  // Options of a reactive property, and decorators.
  names(
    'reflect useDefault noAccessor hasChanged converter _$Ej _$Eq metadata litPropertyMetadata',
  ),
  // Asynchronous directives.
  names('_$AP _$AO _$AU _$Cv _$AN setConnected'),
].flat();
const SET_BY_DIRECTIVES = names('_$litDirective$ _$Cl _$Co');

const NEVER_CALLED = names(
  'addInitializer removeController toAttribute _$ET _$AU setConnected startNode endNode',
);
/** `PortableElement` has its own, which does not call Lit's. */
const OVERRIDDEN = ['createRenderRoot'];

/** Without `${}` in a sheet, and without browsers that lack constructed sheets, this is all of it. */
const CSS_TAG = `
export function css([cssText]) {
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(cssText);
  return { cssText, styleSheet };
}
export const getCompatibleStyle = (style) => style;
export let adoptStyles, CSSResult, supportsAdoptingStyleSheets, unsafeCSS;`;

const nameOf = (node) => !node.computed && (node.property ?? node.key)?.name;

/** Names the first thing in the kit's own code that the pruning would break. */
function findPrunedFeature(program) {
  let found;
  walk(program, {
    enter(node) {
      const name = nameOf(node);
      if (NEVER_SET.includes(name) || NEVER_CALLED.includes(name)) found ??= name;
      if (node.object?.type === 'Super' && OVERRIDDEN.includes(name)) found ??= `super.${name}`;
      if (node.tag?.name === 'css' && node.quasi.expressions.length) found ??= '${} in css';
      if (['unsafeCSS', 'AsyncDirective'].includes(node.imported?.name))
        found ??= node.imported.name;
    },
  });
  return found;
}

function prune(program, code, neverSet) {
  const edited = new MagicString(code);
  walk(program, {
    enter(node) {
      const member = (node.type === 'AssignmentExpression' ? node.left : node.callee) ?? node;
      const isMethod = node.type === 'MethodDefinition' || node.method;
      if (member.type === 'MemberExpression' && neverSet.includes(nameOf(member))) {
        edited.overwrite(node.start, node.end, '(void 0)');
      } else if (node.type === 'MemberExpression' && nameOf(node.property) === 'metadata') {
        // A class without decorators, for `this[Symbol.metadata]`.
        edited.overwrite(node.start, node.end, 'null');
      } else if (isMethod && [...NEVER_CALLED, ...OVERRIDDEN].includes(nameOf(node))) {
        edited.remove(node.start, node.end + (code[node.end] === ',' ? 1 : 0));
      } else return;
      this.skip();
    },
  });
  return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
}

const usesDirectives = (game) =>
  [`components/${game}`, 'components/shared']
    .flatMap((folder) => filesIn(folder, /\.ts$/))
    .some((path) => /from 'lit\/.*directive/.test(readFileSync(inRoot(path), 'utf8')));

/** For one game's bundle, or with an empty name for that of all. */
export function pruneLit(game) {
  const neverSet = usesDirectives(game) ? NEVER_SET : [...NEVER_SET, ...SET_BY_DIRECTIVES];
  return {
    name: 'prune-lit',
    load: (id) => (id.endsWith('css-tag.js') ? CSS_TAG : null),
    transform(code, id) {
      const program = this.parse(code);
      if (/node_modules[\\/]@?lit/.test(id.slice(inRoot('').length)))
        return prune(program, code, neverSet);
      const feature = findPrunedFeature(program);
      if (feature) this.error(`This uses ${feature}, which prune-lit.mjs takes out of Lit.`);
    },
  };
}
