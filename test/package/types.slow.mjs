// A program may import one entry point and no other, and so lack the types that the others add.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import ts from 'typescript';
import { entryPoints, inRoot } from '../../scripts/lib/project.mjs';

const { options } = ts.convertCompilerOptionsFromJson(
  { strict: true, target: 'es2022', module: 'nodenext', types: [], noEmit: true },
  inRoot(),
);

// Parsing the DOM's types is most of a program's time.
const host = ts.createCompilerHost(options);
const parse = host.getSourceFile;
const parsed = new Map();
host.getSourceFile = (path, ...rest) =>
  parsed.get(path) ?? parsed.set(path, parse(path, ...rest)).get(path);

for (const { specifier, built } of entryPoints) {
  it(`${specifier} alone compiles without skipLibCheck`, () => {
    const program = ts.createProgram([inRoot(built.replace(/js$/, 'd.ts'))], options, host);
    const ours = program.getSourceFiles().filter(({ fileName }) => !/node_modules/.test(fileName));
    assert.notEqual(ours.length, 0);
    const problems = ours.flatMap((file) => program.getSemanticDiagnostics(file));
    assert.equal(ts.formatDiagnostics(problems, host), '');
  });
}
