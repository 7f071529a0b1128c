const LOAD = '$importChunk';
const PREAMBLE = `const ${LOAD} = globalThis[Symbol.for('arcade-elements.loader')].importer(import.meta.url);`;

/**
 * A Rollup plugin that has chunks import each other through the loader, which can try again where
 * the browser would not: see `components/loader/chunks.ts`. An imported binding is then read once,
 * which is why ESLint refuses `export let`.
 */
export const retryableImports = () => ({
  name: 'retryable-imports',
  renderDynamicImport: () => ({ left: `${LOAD}(`, right: ')' }),
  renderChunk(code, { imports, dynamicImports }) {
    if (!imports.length && !dynamicImports.length) return null;
    const statements = this.parse(code).body.filter(({ source }) => source);
    const bindings = new Map(statements.map(({ source }) => [source.value, []]));
    const reexports = [];
    for (const { source, specifiers } of statements) {
      for (const { imported, local, exported } of specifiers) {
        const name = exported ? `$reexport${reexports.length}` : local.name;
        bindings.get(source.value).push(`${(imported ?? local).name}: ${name}`);
        if (exported) reexports.push(`${name} as ${exported.name}`);
      }
    }
    const patterns = [...bindings.values()].map((names) => (names.length ? `{ ${names} }` : ''));
    const paths = JSON.stringify([...bindings.keys()]);
    const head = [
      PREAMBLE,
      bindings.size ? `const [${patterns}] = await Promise.all(${paths}.map(${LOAD}));` : '',
      reexports.length ? `export { ${reexports} };` : '',
    ];
    // Rollup gives each of those statements a line, and every line stays put for the source map.
    const body = statements.reduceRight(
      (text, { start, end }) => text.slice(0, start) + text.slice(end),
      code,
    );
    return { code: head.join('') + body, map: null };
  },
});
