import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { it } from 'node:test';
import ts from 'typescript';
import { filesIn, inRoot, sourceFiles } from '../../scripts/lib/project.mjs';

/** Imports of types count too: a reader has to follow them all the same. */
const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(inRoot(file), 'utf8'))
    .importedFiles.filter(({ fileName }) => /^\..*\.js$/.test(fileName))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName).replace(/\.js$/, '.ts'))
    // A file of declarations alone imports nothing of ours.
    .filter((path) => existsSync(inRoot(path)) || !existsSync(inRoot(path.replace(/ts$/, 'd.ts'))));

function findCircles(files, next) {
  const circles = [];
  const seen = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const imported of next(file)) visit(imported, [...path, file]);
  }
  for (const file of files) visit(file, []);
  return circles;
}

it('no source file imports itself through others', () => {
  const files = [...sourceFiles(), ...filesIn('server/src', /\.ts$/)];
  assert.deepEqual(findCircles(files, importsOf), []);
});

it('the search tells a circle from two ways to one file', () => {
  const graph = { a: ['b', 'c'], b: ['d'], c: ['d', 'e'], d: [], e: ['c'] };
  assert.deepEqual(
    findCircles(['a'], (file) => graph[file]),
    ['c > e > c'],
  );
});
