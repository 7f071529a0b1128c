import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createSimon } from '../../../models/index.js';
import { WORDS } from '../../../models/simon/words.js';
import { asCode, lose, other, playRounds, watch } from './playing.js';

function started(options) {
  const model = createSimon(options);
  model.send({ type: 'start' });
  return model;
}

describe('Simon', () => {
  it('waits for Start, with no clock', () => {
    const model = createSimon();
    expect(model.view()).to.include({
      phase: 'idle',
      round: 0,
      lit: null,
      progress: 0,
      decoded: '',
    });
    expect(model.wakeInMs()).to.equal(null);
  });

  for (const mode of ['morse', 'classic']) {
    it(`replays the sequence with one move added, in ${mode} mode`, () => {
      const model = started({ seed: 3, mode });
      let before = [];
      for (let round = 1; round <= 30; round++) {
        const pads = playRounds(model, 1);
        expect(pads).to.have.length(round);
        expect(pads.slice(0, -1)).to.deep.equal(before);
        before = pads;
      }
      expect(before).to.include.members(['red', 'blue']);
      expect(model.view().decoded === '').to.equal(mode === 'classic');
    });
  }

  it('goes dark between two moves of one colour', () => {
    const model = started({ message: 'S' });
    playRounds(model, 1);
    const lights = [];
    while (model.wakeInMs() !== null) {
      model.advance(model.wakeInMs());
      lights.push(model.view().lit);
    }
    expect(lights).to.deep.equal(['red', null, 'red', null]);
  });

  it('shows the share repeated, and rests at 100 for 800 ms', () => {
    const model = started({ seed: 1 });
    playRounds(model, 3);
    const shares = watch(model).map((pad) => {
      model.send({ type: 'press', pad });
      return model.view().progress;
    });
    expect(shares).to.deep.equal([25, 50, 75, 100]);
    model.advance(799);
    expect(model.view()).to.include({ phase: 'resting', progress: 100, round: 4 });
    model.advance(1);
    expect(model.view()).to.include({ phase: 'showing', progress: 0, round: 5 });
  });

  it('is faster in every round, from about 800 ms a move toward 340', () => {
    const model = started({ seed: 1 });
    const moveMs = [];
    playRounds(model, 1);
    for (let round = 2; round <= 60; round++) {
      model.advance(model.wakeInMs());
      const first = model.view().lit;
      const litMs = model.wakeInMs();
      expect(litMs).to.equal(model.view().flashMs);
      model.advance(litMs);
      moveMs[round] = litMs + model.wakeInMs();
      for (const pad of [first, ...watch(model)]) model.send({ type: 'press', pad });
    }
    expect(moveMs[2]).to.be.within(730, 800);
    for (let round = 3; round <= 30; round++) expect(moveMs[round]).to.be.below(moveMs[round - 1]);
    expect(moveMs[15]).to.be.below(340 + 460 / 4);
    expect(moveMs[60]).to.be.within(340, 342);
  });

  it('ends on a mistake, with the round and the pad that was right', () => {
    const model = started({ seed: 1 });
    playRounds(model, 2);
    const pads = watch(model);
    model.send({ type: 'press', pad: pads[0] });
    model.send({ type: 'press', pad: other(pads[1]) });
    expect(model.view()).to.include({ phase: 'lost', round: 3, expected: pads[1] });
    expect(model.wakeInMs()).to.equal(null);
  });

  it('starts from its seed again, which is the same as a number and as a string', () => {
    const model = started({ seed: 7, mode: 'classic' });
    const pads = playRounds(model, 16);
    lose(model);
    model.send({ type: 'start' });
    expect(playRounds(model, 16)).to.deep.equal(pads);
    expect(playRounds(started({ seed: '7', mode: 'classic' }), 16)).to.deep.equal(pads);
    expect(playRounds(started({ seed: 8, mode: 'classic' }), 16)).not.to.deep.equal(pads);
  });

  it('depends on the total time, not on how it is cut up', () => {
    const cuts = fc.array(fc.nat(900), { maxLength: 12 });
    const property = fc.property(cuts, (steps) => {
      const [cut, whole] = [started({ seed: 2 }), started({ seed: 2 })];
      for (const model of [cut, whole]) playRounds(model, 4);
      for (const ms of steps) cut.advance(ms);
      whole.advance(steps.reduce((sum, ms) => sum + ms, 0));
      expect(cut.save()).to.deep.equal(whole.save());
    });
    fc.assert(property, { seed: 1 });
  });

  it('refuses what it cannot do, with a cause and no change', () => {
    const model = started({ seed: 1 });
    const before = model.save();
    const hostile = {
      get type() {
        throw new Error('no');
      },
    };
    const cases = [
      [{ type: 'start' }, 'wrong-phase'],
      [{ type: 'press', pad: 'red' }, 'wrong-phase'],
      [{ type: 'press', pad: 'green' }, 'bad-intent'],
      [{ type: 'dance' }, 'bad-intent'],
      [null, 'bad-intent'],
      ['start', 'bad-intent'],
      [hostile, 'bad-intent'],
      [{ type: 'load' }, 'save-unreadable'],
    ];
    for (const [intent, code] of cases) expect(model.send(intent).error.code).to.equal(code);
    expect(model.save()).to.deep.equal(before);
  });

  it('names a bad option', () => {
    expect(() => createSimon({ mode: 'hard' })).to.throw(
      '"mode" takes morse or classic, not "hard"',
    );
    expect(() => createSimon({ seed: {} })).to.throw('"seed"');
    expect(() => createSimon({ speed: 2 })).to.throw('"speed" is no option');
    for (const message of ['', ' 世界!', 'e'.repeat(201), 7]) {
      expect(() => createSimon({ message })).to.throw(/"message" takes up to 200.*Morse/);
    }
    expect(createSimon({ message: `e${'🎈'.repeat(199)}` }).view().phase).to.equal('idle');
  });
});

describe('Simon’s secret', () => {
  it('is typed out as each letter’s moves are repeated', () => {
    const model = started({ message: 'Hi Zoë' });
    const tape = [];
    let pads;
    for (let round = 1; round <= 14; round++) {
      pads = playRounds(model, 1);
      tape.push(model.view().decoded);
      expect(model.view().finished).to.equal(round === 14);
    }
    expect(asCode(pads)).to.equal('......--..---.');
    expect(tape.join('|')).to.equal('|||H|H|Hi |Hi |Hi |Hi |Hi Z|Hi Z|Hi Z|Hi Zo|Hi Zoë');
    expect(model.view().says).to.equal('Hi Zoë');
  });

  it('is a word of the list, and then another', () => {
    const model = started({ seed: 5 });
    playRounds(model, 28);
    const words = model.view().decoded.split(' ').slice(0, 2);
    expect(WORDS).to.include.members(words);
    expect(new Set(words).size).to.equal(2);
  });

  it('is given away by no state', () => {
    // Both begin with seven dots, and differ after.
    const [a, b] = [started({ message: 'Hi ant' }), started({ message: 'Hi elk 42' })];
    for (const model of [a, b]) playRounds(model, 6);
    expect(a.view()).to.deep.equal(b.view());
  });

  it('keeps earned letters after a loss, and goes on from the next', () => {
    const model = started({ message: 'Hi Zoë' });
    playRounds(model, 8);
    lose(model);
    expect(model.view().letters).to.deep.equal([
      { text: 'H', code: '....' },
      { text: 'i ', code: '..' },
    ]);
    model.send({ type: 'start' });
    expect(model.view()).to.include({ round: 1, decoded: 'Hi ', finished: false });
    expect(asCode(playRounds(model, 8))).to.equal('--..---.');
    expect(model.view()).to.include({ decoded: 'Hi Zoë', finished: true });
    lose(model);
    model.send({ type: 'start' });
    expect(model.view()).to.include({ decoded: '', finished: false });
  });

  it('can be finished, whatever it is, by a player who holds six moves', () => {
    const messages = fc.string({ unit: 'grapheme', maxLength: 12 }).map((text) => `${text}?`);
    const property = fc.property(messages, (message) => {
      const model = createSimon({ message });
      for (let game = 0; game <= message.length && !model.view().finished; game++) {
        model.send({ type: 'start' });
        for (let round = 0; round < 6 && !model.view().finished; round++) playRounds(model, 1);
        lose(model);
      }
      expect(model.view().decoded).to.equal(message);
    });
    fc.assert(property, { seed: 1, examples: [['Æsop’s 3 ßs, <b>?']] });
  });
});
