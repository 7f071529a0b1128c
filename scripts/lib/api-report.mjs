import ts from 'typescript';
import { entryPoints, inRoot, packageJson } from './project.mjs';

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const inDist = (file) => file.fileName.startsWith(inRoot('dist').replaceAll('\\', '/'));

const isHidden = (member) =>
  ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
  ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static ||
  ts.isConstructorDeclaration(member) ||
  (member.name && ts.isPrivateIdentifier(member.name));

/** A class without what only a subclass or Lit uses. */
const publicSide = (node) =>
  ts.isClassDeclaration(node)
    ? ts.factory.updateClassDeclaration(
        ...[node, node.modifiers, node.name, node.typeParameters, node.heritageClauses],
        node.members.filter((member) => !isHidden(member)),
      )
    : node;

const isTopLevel = (node) => ts.isSourceFile(node.parent ?? node) || ts.isVariableDeclaration(node);

/** The names that each entry point exports, and every declaration that those lead to. */
function readDeclarations() {
  const paths = entryPoints.map(({ built }) => inRoot(built.replace(/\.js$/, '.d.ts')));
  const program = ts.createProgram(paths, { module: ts.ModuleKind.Preserve, types: [] });
  const checker = program.getTypeChecker();
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const texts = new Map();

  function add(node) {
    const file = node.getSourceFile();
    if (texts.has(node) || !inDist(file)) return;
    const shown = publicSide(node);
    const text = printer.printNode(ts.EmitHint.Unspecified, shown, file);
    const keyword = ts.isVariableDeclaration(node) ? 'const ' : '';
    texts.set(node, keyword + text.replace(/^(export )?(declare )?/, ''));
    ts.forEachChild(shown, follow);
  }

  function follow(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) addSymbol(symbol);
    ts.forEachChild(node, follow);
  }

  function addSymbol(symbol) {
    for (const node of resolve(symbol).declarations ?? []) {
      if (isTopLevel(node) && !ts.isSourceFile(node)) add(node);
    }
  }

  const exported = paths.map((path) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(path));
    return (module ? checker.getExportsOfModule(module) : []).map((symbol) => {
      addSymbol(symbol);
      return `${resolve(symbol).flags & ts.SymbolFlags.Value ? '' : 'type '}${symbol.name}`;
    });
  });
  for (const file of program.getSourceFiles()) {
    file.statements.filter(ts.isModuleDeclaration).forEach(add);
  }
  return { exported, declarations: [...texts.values()] };
}

const elementLines = (element) =>
  Object.entries({
    attribute: element.attributes,
    member: element.members,
    event: element.events,
    part: element.cssParts,
    slot: element.slots,
    'css property': element.cssProperties,
  }).flatMap(([kind, items = []]) => items.map(({ name }) => `${kind} ${name || '(default)'}`));

const section = (title, lines) => [`## ${title}`, ...lines.toSorted(), ''].join('\n');

/** All that users can depend on, without prose, in an order that moving code does not change. */
export function createApiReport(elements) {
  const { exported, declarations } = readDeclarations();
  return [
    `# The public API of ${packageJson.name}. \`npm run api\` renews this file.\n`,
    section('Entry points', Object.keys(packageJson.exports)),
    ...entryPoints.map(({ specifier }, index) => section(specifier, exported[index])),
    ...elements.map((element) => section(`<${element.tagName}>`, elementLines(element))),
    section('Declarations', declarations),
  ].join('\n');
}
