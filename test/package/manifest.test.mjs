// The API report and the reference are made from the manifest, so it must be true to the code.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { elementsOf } from '../../scripts/lib/elements.mjs';
import { addOns, inRoot, standalones } from '../../scripts/lib/project.mjs';

const names = (items = []) => items.map(({ name }) => name);
const missing = (wanted, present) => [...new Set(wanted)].filter((name) => !present.includes(name));

for (const { name: entry, file, specifier } of standalones.filter(({ name }) => name)) {
  describe(`the manifest of ${entry}`, () => {
    const elements = elementsOf(entry);
    const listed = (kind) => elements.flatMap((element) => names(element[kind]));
    const own = addOns.filter(({ name }) => name.startsWith(`${entry}-`));
    const code = [{ file }, ...own].map(({ file }) => readFileSync(inRoot(file), 'utf8')).join();
    const found = (pattern) => [...code.matchAll(pattern)].flatMap(([, text]) => text.split(' '));

    it('lists the attributes that its elements observe', async () => {
      const classes = await import(specifier);
      for (const { name, attributes } of elements) {
        assert.deepEqual(names(attributes).sort(), classes[name].observedAttributes.toSorted());
      }
    });

    it('describes each event, so that none is a guess of the analyser', () => {
      const events = elements.flatMap((element) => element.events ?? []);
      assert.deepEqual(names(events.filter(({ description }) => !description)), []);
    });

    it('lists every part and slot that a template spells out', () => {
      assert.deepEqual(missing(found(/ part="([\w -]*\w)(?="| \$)/g), listed('cssParts')), []);
      assert.deepEqual(missing(found(/<slot name="([\w-]+)"/g), listed('slots')), []);
    });

    it('lists no part, slot or CSS property that the code lacks', () => {
      const all = ['cssParts', 'slots', 'cssProperties'].flatMap(listed).filter(Boolean);
      // A template numbers `seat-0` and its like.
      const stems = all.map((name) => name.replace(/(?<=^seat-)\d$/, ''));
      assert.deepEqual(missing(stems, code.match(/[\w-]+/g)), []);
    });
  });
}
