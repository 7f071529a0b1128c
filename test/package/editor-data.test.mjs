import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readElements } from '../../scripts/lib/elements.mjs';
import { inRoot, packageJson, readJson } from '../../scripts/lib/project.mjs';

const names = (items = []) => items.map(({ name }) => name).sort();
const attributesByTag = (tags) =>
  Object.fromEntries(tags.map((tag) => [tag.tagName ?? tag.name, names(tag.attributes)]));
const expected = attributesByTag(readElements());

it('VS Code learns every tag and attribute, and the CSS properties', () => {
  const { tags } = readJson(inRoot('dist/editors/vscode.html-custom-data.json'));
  assert.deepEqual(attributesByTag(tags), expected);
  const { properties } = readJson(inRoot('dist/editors/vscode.css-custom-data.json'));
  assert.ok(names(properties).includes('--arcade-accent'));
});

it("JetBrains finds the same through the package's web-types", () => {
  const { name, contributions } = readJson(inRoot(packageJson['web-types']));
  assert.equal(name, packageJson.name);
  assert.deepEqual(attributesByTag(contributions.html.elements), expected);
  assert.ok(names(contributions.css.properties).includes('--arcade-accent'));
});
