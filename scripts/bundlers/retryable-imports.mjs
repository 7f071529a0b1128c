import { parseAst } from 'rollup/parseAst';

const IMPORT = '$importChunk';
const PREAMBLE = `const ${IMPORT} = globalThis[Symbol.for('arcade-elements.loader')].importer(import.meta.url);`;

/**
 * Has a chunk import the others through the loader, which can try again where the browser would
 * not: see `components/loader/chunks.ts`. An imported binding is then read once, which is why
 * ESLint refuses `export let`.
 */
export function importThroughLoader(code) {
  const statements = parseAst(code).body.filter(({ source }) => source);
  const bindings = new Map(statements.map(({ source }) => [source.value, []]));
  const reexports = [];
  for (const { source, specifiers } of statements) {
    for (const { imported, local, exported } of specifiers) {
      const name = exported ? `$reexport${reexports.length}` : local.name;
      bindings.get(source.value).push(`${(imported ?? local).name}: ${name}`);
      if (exported) reexports.push(`${name} as ${exported.name}`);
    }
  }
  // Rollup gives each of those statements a line, so every line stays put for the source map.
  const body = statements
    .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), code)
    .replace(/\bimport\((?=['"]\.\/)/g, `${IMPORT}(`);
  if (body === code) return code;

  const patterns = [...bindings.values()].map((names) => (names.length ? `{ ${names} }` : ''));
  const paths = JSON.stringify([...bindings.keys()]);
  return [
    PREAMBLE,
    bindings.size ? `const [${patterns}] = await Promise.all(${paths}.map(${IMPORT}));` : '',
    reexports.length ? `export { ${reexports} };` : '',
    body,
  ].join('');
}
