import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createSimon, restore } from '../../../models/index.js';
import { asCode, lose, playRounds } from './playing.js';

const fixture = await fetch('/test/fixtures/simon/save-version-1.json').then((file) => file.text());

describe('a Simon save', () => {
  it('of version 1 opens, and plays on', () => {
    const model = restore(fixture);
    expect(model.view()).to.include({ phase: 'resting', round: 2, decoded: 'Hi ' });
    expect(asCode(playRounds(model, 6))).to.equal('--..---.');
    expect(model.view().says).to.equal('Hi Zoë');
  });

  it('goes on as the original does, from any moment', () => {
    const step = fc.oneof(
      fc.nat(1500),
      fc.constantFrom(
        { type: 'start' },
        { type: 'press', pad: 'red' },
        { type: 'press', pad: 'blue' },
      ),
    );
    const steps = fc.array(step, { maxLength: 40, size: 'max' });
    const options = fc.constantFrom({}, { mode: 'classic' }, { message: 'te et', seed: 1 });
    const run = (model, list) =>
      list.forEach((next) => (typeof next === 'number' ? model.advance(next) : model.send(next)));
    const property = fc.property(options, steps, steps, (given, before, after) => {
      const original = createSimon({ seed: 4, ...given });
      run(original, before);
      const restored = restore(JSON.stringify(original.save()));
      for (const model of [original, restored]) run(model, after);
      expect(restored.view()).to.deep.equal(original.view());
      expect(restored.save()).to.deep.equal(original.save());
    });
    fc.assert(property, { seed: 1 });
  });

  const save = JSON.parse(fixture);
  const refusals = {
    'cut short': [fixture.slice(0, 99), 'save-unreadable', 'cut short'],
    'of another format': [{ ...save, format: 'x' }, 'save-unreadable', 'format'],
    'of another game': [{ ...save, game: 'uno' }, 'save-other-game', '"uno"'],
    'of a newer version': [{ ...save, version: 2 }, 'save-too-new', 'version 2'],
    'over 1 MB': [fixture + ' '.repeat(2 ** 20), 'save-too-large', '1 MB'],
    'with a bad field': [
      { ...save, script: [{ text: 'H', code: 7 }] },
      'save-impossible',
      'script.0.code',
    ],
    'with bad settings': [{ ...save, settings: { mode: 'x' } }, 'save-impossible', 'settings.mode'],
    'past its script': [{ ...save, round: 99 }, 'save-impossible', 'round 99'],
    'past its round': [{ ...save, step: 5 }, 'save-impossible', 'step 5'],
  };
  for (const [name, [bad, code, cause]] of Object.entries(refusals)) {
    it(`${name} is refused with the cause, and changes nothing`, () => {
      const model = restore(fixture);
      const { error } = model.send({ type: 'load', save: bad });
      expect(error.code).to.equal(code);
      expect(error.message).to.include(cause);
      expect(model.save()).to.deep.equal(save);
    });
  }

  it('that is accepted can always be played on', () => {
    const changes = fc.record(
      {
        phase: fc.constantFrom('idle', 'showing', 'listening', 'resting', 'lost'),
        firstLetter: fc.nat(6),
        round: fc.nat(9),
        step: fc.nat(9),
        waitMs: fc.nat(2),
      },
      { requiredKeys: [] },
    );
    const property = fc.property(changes, (change) => {
      const model = createSimon();
      fc.pre(model.send({ type: 'load', save: { ...save, ...change } }).ok);
      model.advance(60_000);
      for (let presses = 0; model.view().phase === 'listening'; presses++) {
        expect(presses).to.be.below(10);
        model.send({ type: 'press', pad: 'red' });
      }
      if (model.view().phase === 'resting') lose(model);
      expect(model.send({ type: 'start' }).ok).to.equal(true);
      expect(playRounds(model, 3)).to.have.length(3);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
