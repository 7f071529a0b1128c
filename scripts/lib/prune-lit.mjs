// Tree shaking stops at a class, so a bundle keeps every feature of Lit's. A standalone file's copy
// serves the kit's elements alone, and can do without those that they do not use.
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import { inRoot } from './project.mjs';

const names = (list) => list.split(/\s+/);

/** Properties that nothing sets. Those with `_$` are Lit's own, as it is published minified. */
const NEVER_SET = [
  names('ShadyCSS reactiveElementPolyfillSupport litHtmlPolyfillSupport litElementPolyfillSupport'),
  names('litElementHydrateSupport _$litElement$ creationScope renderBefore shadowRootOptions'),
  // Options of a reactive property.
  names('reflect useDefault noAccessor wrapped hasChanged converter emptyScript _$Ej _$Eq'),
  // Decorators, and the list of initializers that they add.
  names('metadata litPropertyMetadata l'),
  // Asynchronous directives.
  names('_$AP _$AO _$AU _$Cv _$AN setConnected'),
].flat();

const NEVER_CALLED = names(
  'addInitializer removeController toAttribute _$ET _$AU setConnected startNode endNode tagName',
);
/** `PortableElement` has its own, which does not call Lit's. */
const OVERRIDDEN = ['createRenderRoot'];
/** Types that no attribute is converted to. */
const UNUSED_TYPES = ['Number', 'Object', 'Array'];
/** Elements whose content Lit must parse as text. No template has one. */
const RAW_TEXT = 'script|style|textarea|title';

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

/** The pruned feature that a node of the kit's own code relies on, if any. */
function featureOf(node) {
  const name = nameOf(node);
  if (NEVER_SET.includes(name) || NEVER_CALLED.includes(name)) return name;
  if (node.object?.type === 'Super' && OVERRIDDEN.includes(name)) return `super.${name}`;
  if (name === 'type' && UNUSED_TYPES.includes(node.value?.name)) return `type: ${node.value.name}`;
  if (node.tag?.name === 'css' && node.quasi.expressions.length) return '${} in css';
  if (node.imported?.name === 'unsafeCSS') return 'unsafeCSS';
  if (/^lit\/.*directive/.test(node.source?.value)) return 'a directive';
  if (node.type === 'TemplateElement') return node.value.raw.match(`<(${RAW_TEXT})\\b`)?.[0];
}

function prune(program, code) {
  const edited = new MagicString(code);
  const remove = ({ start, end }) => edited.remove(start, code[end] === ',' ? end + 1 : end);
  const replace = ({ start, end }, text) => edited.overwrite(start, end, text);
  const isNeverSet = (node) => NEVER_SET.includes(nameOf(node));
  let rawTextPattern;

  /** Gives whether the node is gone. */
  function edit(node, parent) {
    const member = (node.type === 'AssignmentExpression' ? node.left : node.callee) ?? node;
    if (member.type === 'MemberExpression') {
      if (isNeverSet(member)) return replace(node, '(void 0)');
      // `this[Symbol.metadata]`, which is null for a class without decorators.
      if (nameOf(member.property) === 'metadata') return replace(node, 'null');
      if (rawTextPattern && member.object.name === rawTextPattern && nameOf(member) === 'test') {
        return replace(node, '(false)');
      }
    }
    if (
      node.type === 'FunctionDeclaration' &&
      code.slice(node.start, node.end).includes('_$litDirective$')
    ) {
      // With no directives, resolving a value gives the value.
      return replace(node.body, `{ return ${node.params[1].name}; }`);
    }
    if (node.type === 'MethodDefinition' || node.method) {
      if ([...NEVER_CALLED, ...OVERRIDDEN].includes(nameOf(node))) return remove(node);
    }
    if (parent?.type === 'ObjectExpression' && isNeverSet(node)) return remove(node);
    if (node.type === 'SwitchCase' && UNUSED_TYPES.includes(node.test?.name)) return remove(node);
    if (node.init?.regex?.pattern.includes(RAW_TEXT)) rawTextPattern = node.id.name;
    // Options that are taken apart become constants, for the minifier to fold.
    const taken = node.type === 'VariableDeclarator' && node.id.properties;
    if (taken?.length && taken.every(isNeverSet)) {
      return replace(node, taken.map(({ value }) => ` ${value.name} = void 0`).join());
    }
    for (const option of node.params?.flatMap(({ properties = [] }) => properties) ?? []) {
      if (!isNeverSet(option)) continue;
      remove(option);
      edited.appendLeft(node.body.start + 1, `const ${option.value.name} = void 0;`);
    }
  }

  walk(program, {
    enter(node, parent) {
      if (edit(node, parent)) this.skip();
    },
  });
  return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
}

export const pruneLit = () => ({
  name: 'prune-lit',
  load: (id) => (id.endsWith('css-tag.js') ? CSS_TAG : null),
  transform(code, id) {
    const program = this.parse(code);
    if (/node_modules[\\/]@?lit/.test(id.slice(inRoot('').length))) return prune(program, code);
    walk(program, {
      enter: (node) => {
        const feature = featureOf(node);
        if (feature) this.error(`This uses ${feature}, which prune-lit.mjs takes out of Lit.`);
      },
    });
  },
});
