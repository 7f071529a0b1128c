import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createDebris, createSimon, createUno, restore, verify } from '../../models/index.js';
import { copy, flyDebris, loseSimon, playUno, TWO_PEOPLE } from '../support/played.js';

const PLAYED = {
  simon: (options?) => loseSimon(createSimon(options), 3),
  debris: (options?) => flyDebris(createDebris({ levels: 1, ...options })),
  uno: (options?) => playUno(createUno({ players: TWO_PEOPLE, target: 0, ...options })),
};

const errorOf = (replay) => verify(replay).error?.code;

function expectVerified(model) {
  const replay = copy(model.replay());
  const { game, options } = replay;
  expect(verify(replay)).to.eql({ ok: true, game, options, result: model.result() });
}

describe('A replay', () => {
  for (const [game, play] of Object.entries(PLAYED)) {
    it(`of ${game} gives its result again, from a given seed or a drawn one`, () => {
      const [given, drawn] = [play({ seed: 7 }), play()];
      for (const model of [given, drawn]) expectVerified(model);
      expect(given.replay()).to.include({ freshSeed: false, game, rules: 1 });
      expect(given.replay().options.seed).to.equal('7');
      expect(drawn.replay().freshSeed).to.be.true;
      expect(verify(`\uFEFF${JSON.stringify(given.replay())}\n`).ok).to.be.true;
    });

    it(`of ${game} is refused when it is cut short, or goes on after the end`, () => {
      const replay = play({ seed: 7 }).replay();
      expect(errorOf({ ...replay, steps: replay.steps.slice(0, -1) })).to.equal(
        'replay-unfinished',
      );
      expect(errorOf({ ...replay, steps: [...replay.steps, [0, 0]] })).to.equal('replay-illegal');
      // In Uno it would clear the table for a second match.
      const intents = [...replay.intents, { type: 'leave' }];
      const steps = [...replay.steps, [0, replay.intents.length]];
      expect(errorOf({ ...replay, intents, steps })).to.equal('replay-illegal');
      expect(errorOf(JSON.stringify(replay).slice(0, -9))).to.equal('replay-unreadable');
    });

    it(`of ${game} never makes verify throw, however it is damaged`, () => {
      const text = JSON.stringify(play({ seed: 7 }).replay());
      const tokens = [...text.matchAll(/"[^"]*"|[\d.]+/g)];
      fc.assert(
        fc.property(fc.constantFrom(...tokens), fc.json({ maxDepth: 1 }), (token, json) => {
          const edited =
            text.slice(0, token.index) + json + text.slice(token.index + token[0].length);
          const verdict = verify(edited);
          expect(verdict.ok ? verdict.game : verdict.error.code).to.match(
            RegExp(`^${game}$|^replay-`),
          );
        }),
        { seed: 1, numRuns: 60 },
      );
    });
  }

  it('is there only once the game is over, and is of the last game alone', () => {
    const model = createSimon();
    expect(model.replay()).to.be.null;
    const first = loseSimon(model, 2).replay();
    model.send({ type: 'start' });
    expect(model.replay()).to.be.null;
    expectVerified(loseSimon(model, 4));
    expect(model.replay().options.seed).not.to.equal(first.options.seed);
  });

  it('is of the match that New game dealt', () => {
    const model = createUno();
    const position = { hands: [['red-1', 'red-2'], ['red-3']], top: 'red-5' };
    model.send({ type: 'new-match', options: { rules: 'house-1', target: 0, position } });
    model.send({ type: 'leave' });
    model.send({ type: 'continue' });
    expectVerified(playUno(model));
    expect(model.replay().options).to.include({ rules: 'house-1' });
  });

  it('holds through pauses, a held key at the start, and parts of milliseconds', () => {
    const model = createDebris({ levels: 1, seed: 3 });
    model.send({ type: 'controls', turn: 1, thrust: true, fire: true });
    model.send({ type: 'start' });
    for (let frame = 0; frame < 90; frame++) model.advance(1000 / 60);
    model.unwatched();
    model.advance(1e9);
    model.send({ type: 'resume' });
    model.advance(1e9);
    expectVerified(model);
  });

  it('is not made of a game that came from a save, nor takes a load as a step', () => {
    const dealt = createUno({ players: TWO_PEOPLE, target: 0 });
    const loaded = createUno({ players: TWO_PEOPLE });
    loaded.send({ type: 'load', save: dealt.save() });
    expect([playUno(loaded).replay(), playUno(restore(dealt.save())).replay()]).to.eql([
      null,
      null,
    ]);
    const replay = playUno(dealt).replay();
    const intents = [{ type: 'load', save: dealt.save() }];
    expect(errorOf({ ...replay, intents, steps: [[0, 0]] })).to.equal('replay-illegal');
  });

  it("is not made of a page's own message", () => {
    expect(PLAYED.simon({ message: 'top secret' }).replay()).to.be.null;
    const replay = PLAYED.simon({ seed: 7 }).replay();
    expect(verify({ ...replay, options: { ...replay.options, message: 'E' } }).ok).to.be.false;
  });

  it('gives the options that were really played, and no score that it merely claims', () => {
    const replay = PLAYED.uno({ seed: 7, rules: 'house-1', swapCards: 1 }).replay();
    const deal = { type: 'new-match', options: replay.options };
    const verdict = verify({
      ...replay,
      result: { score: 9999 },
      options: { seed: 'other', rules: 'classic' },
      intents: [...replay.intents, deal],
      steps: [[0, replay.intents.length], ...replay.steps],
    });
    expect(verdict).to.eql(verify(replay));
  });

  it('names what is wrong with it', () => {
    const replay = PLAYED.simon({ seed: 7 }).replay();
    const cases = [
      [{ format: 'zip' }, 'replay-unreadable', 'format'],
      [{ options: {} }, 'replay-unreadable', 'options.seed'],
      [{ steps: [[-1]] }, 'replay-unreadable', 'step 1'],
      [{ steps: [[0, 99]] }, 'replay-unreadable', 'step 1'],
      [{ version: 2 }, 'replay-too-new', 'format'],
      [{ rules: 99 }, 'replay-too-new', 'rules'],
      [{ game: 'chess' }, 'replay-unknown-game', '"chess"'],
      [{ options: { seed: '7', mode: 'hard' } }, 'replay-illegal', '"mode"'],
      [{ steps: [[0, 1]] }, 'replay-illegal', 'step 1, "press"'],
      [{ steps: [[0, 0], [1e12]] }, 'replay-too-large', '6 hours'],
      [{ steps: Array(500_001) }, 'replay-too-large', '500000 steps'],
    ];
    for (const [change, code, words] of cases) {
      const { error } = verify({ ...replay, ...change });
      expect([error.code, error.message.includes(words) || error.message]).to.eql([code, true]);
    }
    expect(errorOf(' '.repeat(16_000_001))).to.equal('replay-too-large');
    for (const junk of [null, undefined, 7, [], ''])
      expect(errorOf(junk)).to.equal('replay-unreadable');
  });
});
