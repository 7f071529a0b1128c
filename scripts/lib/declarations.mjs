import { posix } from 'node:path';
import ts from 'typescript';
import { entryPoints, inRoot, readJson, root } from './project.mjs';

const slashes = (path) => path.replaceAll('\\', '/');

/** Writes the declarations that an entry point leads to. The rest describe nothing public. */
export function writeDeclarations() {
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      ...readJson(inRoot('tsconfig.json')).compilerOptions,
      emitDeclarationOnly: true,
      noCheck: true,
      outDir: 'dist',
    },
    root,
  );
  const reached = new Set(entryPoints.map(({ source }) => slashes(inRoot(source))));
  const host = ts.createCompilerHost(options);
  // Comments are copied either way, and parsing those of the DOM's types is slow.
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const program = ts.createProgram([...reached], options, host);

  for (const source of reached) {
    const { diagnostics } = program.emit(program.getSourceFile(source), (path, text) => {
      host.writeFile(path, text, false);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!fileName.startsWith('.')) continue;
        reached.add(posix.join(posix.dirname(source), fileName).replace(/\.js$/, '.ts'));
      }
    });
    if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, host));
  }
}
