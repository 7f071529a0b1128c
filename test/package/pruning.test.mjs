import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseAst } from 'rollup/parseAst';
import { privateNames } from '../../scripts/lib/private-names.mjs';
import { inRoot } from '../../scripts/lib/project.mjs';
import { pruneLit } from '../../scripts/lib/prune-lit.mjs';

describe('a standalone build', () => {
  const context = { parse: parseAst, error: assert.fail };
  const transform = (code) => pruneLit().transform.call(context, code, inRoot('dist/a.js'));

  for (const code of [
    'const properties = { level: { reflect: true } };',
    'const properties = { level: { type: Number } };',
    "import { repeat } from 'lit/directives/repeat.js';",
    'css`a { top: ${top}px }`;',
    'html`<textarea>${words}</textarea>`;',
    'class A extends B { createRenderRoot() { return super.createRenderRoot(); } }',
  ]) {
    it(`fails on a pruned feature of Lit: ${code}`, () => {
      assert.throws(() => transform(code), /takes out of Lit/);
    });
  }

  it('shortens only the names that nothing outside it knows', () => {
    const known = 'a.preventScroll, a.canContinue, a.waitMs, a.updateComplete, a.inText, "inText"';
    const code = `${known}, a.trustedTypes, ({ lookedUp: 1 })[key], a.reportPresence`;
    assert.deepEqual(privateNames(parseAst(code)), ['reportPresence']);
  });
});
