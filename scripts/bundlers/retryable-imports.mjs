import { basename } from 'node:path';
import { parseAst } from 'rollup/parseAst';

const IMPORT = '$importChunk';
const PREAMBLE = `const ${IMPORT} = globalThis[Symbol.for('arcade-elements.loader')].importer(import.meta.url);`;

/**
 * Has a chunk import the others through the loader, which can try again where the browser would
 * not: see `components/loader/chunks.ts`. An imported binding is then read once, which is why
 * ESLint refuses `export let`. `lists` has the exports of each chunk that gives them as a list.
 */
export function importThroughLoader(code, lists = new Map()) {
  const statements = parseAst(code).body.filter(({ source }) => source);
  const bindings = new Map(statements.map(({ source }) => [source.value, []]));
  const reexports = [];
  for (const { source, specifiers } of statements) {
    for (const { imported, local, exported } of specifiers) {
      const name = exported ? `$reexport${reexports.length}` : local.name;
      bindings.get(source.value).push([(imported ?? local).name, name]);
      if (exported) reexports.push(`${name} as ${exported.name}`);
    }
  }
  // Rollup gives each of those statements a line, so every line stays put for the source map.
  const body = statements
    .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), code)
    .replace(/\bimport\((?=['"]\.\/)/g, `${IMPORT}(`);
  if (body === code) return code;

  const patterns = [...bindings].map(([path, names]) =>
    patternOf(names, lists.get(basename(path))),
  );
  const paths = JSON.stringify([...bindings.keys()]);
  return [
    PREAMBLE,
    bindings.size ? `const [${patterns}] = await Promise.all(${paths}.map(${IMPORT}));` : '',
    reexports.length ? `export { ${reexports} };` : '',
    body,
  ].join('');
}

function patternOf(names, list) {
  if (!names.length) return '';
  if (!list) return `{ ${names.map((pair) => pair.join(': '))} }`;
  const locals = [];
  for (const [exported, local] of names) locals[list.indexOf(exported)] = local;
  return `{ default: [${locals}] }`;
}

/** Has a chunk give its exports as one list, in this order. Names would be 1% of a page's bytes. */
function exportAsList(code, list) {
  const { start, end, specifiers } = parseAst(code).body.findLast(
    ({ type }) => type === 'ExportNamedDeclaration',
  );
  const locals = list.map(
    (name) => specifiers.find(({ exported }) => exported.name === name).local.name,
  );
  return `${code.slice(0, start)}export default [${locals}];${code.slice(end)}`;
}

/** A Rollup plugin. Only a chunk that an `import()` asks for keeps the names of its exports. */
export const retryableImports = () => ({
  name: 'retryable-imports',
  renderChunk(code, { fileName }, _, meta) {
    const chunks = Object.values(meta.chunks);
    const asked = chunks.flatMap(({ dynamicImports }) => dynamicImports);
    const lists = new Map(
      chunks
        .filter(
          (chunk) => !chunk.isEntry && !asked.includes(chunk.fileName) && chunk.exports.length,
        )
        .map((chunk) => [chunk.fileName, chunk.exports]),
    );
    const listed = lists.has(fileName) ? exportAsList(code, lists.get(fileName)) : code;
    return { code: importThroughLoader(listed, lists), map: null };
  },
});
