import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createRandom, pick } from '../../../models/shared/random.js';
import { createUnoBot } from '../../../models/uno/bots/bot.js';
import { createUno } from '../../../models/uno/uno.js';
import { allMoves, drive, fetchFixture, reopen, RULES, table } from './table.js';

const fixtures = Object.fromEntries(
  await Promise.all(RULES.map(async (rules) => [rules, await fetchFixture(`v1-${rules}`)])),
);

describe('A version 1 Uno save', () => {
  const EXPECTED = {
    classic: {
      round: 2,
      turn: 1,
      top: 'wild-draw4',
      hand: [
        'red-3',
        'red-3',
        'red-8',
        'red-reverse',
        'yellow-0',
        'yellow-9',
        'yellow-9',
        'yellow-reverse',
        'green-4',
        'green-9',
        'green-9',
        'green-skip',
        'blue-0',
        'blue-skip',
      ],
      scores: [84, 0, 0],
      stack: 4,
      exposed: 0,
    },
    'house-1': {
      round: 2,
      turn: 2,
      top: 'blue-8',
      hand: ['red-4', 'yellow-reverse', 'green-6', 'green-9', 'green-reverse'],
      scores: [0, 0, 108],
      drawn: 'green-reverse',
    },
    'house-2': {
      round: 2,
      turn: 0,
      top: 'wild-draw4',
      hand: ['red-7', 'red-reverse', 'yellow-0', 'green-reverse'],
      scores: [76, 0, 0],
      chaining: true,
    },
    'house-3': {
      round: 2,
      turn: 2,
      top: 'green-draw2',
      hand: ['yellow-6', 'green-0', 'blue-1', 'blue-2', 'blue-3', 'blue-6', 'blue-8'],
      scores: [0, 82, 0],
      stack: 4,
      owed: [0, 1, 0],
    },
  };

  for (const rules of RULES) {
    it(`of ${rules} opens where it was, and can be played to the end`, () => {
      const game = drive(createUno())
        .accepts({ type: 'load', save: fixtures[rules] })
        .shows({ rules, ...EXPECTED[rules] }, EXPECTED[rules].turn);
      while (game.view().phase !== 'match-over') game.accepts(allMoves(game.model)[0]);
    });
  }

  it('opens with a byte order mark and other line ends', () => {
    const save = `\ufeff${fixtures.classic.replaceAll('\n', '\r\n')}`;
    expect(reopen(save).view(0)).to.eql(reopen(fixtures.classic).view(0));
  });

  it('opens between rounds and after the match', () => {
    for (const target of [0, 500]) {
      const { model } = table('classic', ['red-1', 'red-2'], { target }).play(0, 'red-1');
      expect(reopen(model.save()).view(1)).to.eql(model.view(1));
    }
  });

  it('carries the seed into later matches', () => {
    const [first, second] = [1, 2].map(() => reopen(fixtures.classic));
    for (const model of [first, second]) model.send({ type: 'new-match' });
    expect(first.view(0)).to.eql(second.view(0));
  });
});

describe('An impossible Uno save', () => {
  const stack = { kind: 'draw2', from: 1, size: 1, total: 2, evidence: null };
  const CAUSES = [
    ['red-0 is there too often', ({ round }) => round.hands[0].push('red-0')],
    ['red-1 is missing', ({ round }) => round.hands[0].shift()],
    ['match.round.hands.0.0 is "pink-1"', ({ round }) => (round.hands[0][0] = 'pink-1')],
    ['match.round.turn is 2', ({ round }) => (round.turn = 2)],
    ['match.round.hands is a list of 3', ({ round }) => round.hands.push([])],
    ['match.round.history.0.seat is 9', ({ round }) => (round.history[0].seat = 9)],
    ['match.round.history.0.type is', ({ round }) => (round.history[0].type = 'toString')],
    ['"winner"', ({ round }) => round.drawPile.push(...round.hands[1].splice(0))],
    ['"color"', ({ round }) => (round.color = 'blue')],
    ['"drawn"', ({ round }) => (round.drawn = 'blue-1')],
    ['"stack"', ({ round }) => (round.stack = stack)],
    ['"chain"', ({ round }) => (round.chain = [])],
    ['"owed"', ({ round }) => (round.owed[1] = 1)],
    ['"exposed"', ({ round }) => (round.exposed = 0)],
    ['"scores"', (match) => (match.scores[0] = 10)],
    ['"Player 1" is there twice', ({ setup }) => (setup.players[1].name = 'Player 1')],
    ['no match', (_, save) => (save.match = null)],
  ];
  for (const [cause, spoil] of CAUSES) {
    it(`is refused with the cause: ${cause}`, () => {
      const game = table('classic', ['red-1 red-2', 'red-3']);
      const save = game.model.save();
      spoil(save.match, save);
      game.refuses('save-impossible', { type: 'load', save });
      expect(() => reopen(save)).to.throw(cause);
    });
  }

  function* places(value) {
    for (const [field, child] of Object(value) === value ? Object.entries(value) : []) {
      yield [value, field];
      // Long lists would crowd out the fields that matter.
      yield* places(Array.isArray(child) && child.length > 12 ? { last: child.at(-1) } : child);
    }
  }

  it('is either refused, or plays on without a fault', () => {
    const VALUES = [null, 0, 0, 1, 1, 2, -1, 4, 6, 99, 1e9, true, false, [], [0], {}, stack];
    const WORDS = ['red', 'wild', 'wild-draw4', 'blue-skip', 'swap', 'draw', 'pass', ...RULES];
    let accepted = 0;
    const mutated = fc.property(fc.constantFrom(...RULES), fc.nat(), (rules, seed) => {
      const random = createRandom(seed);
      const original = reopen(fixtures[rules]);
      for (let move = seed % 4 ? 0 : seed % 90; move > 0; move--)
        original.send(allMoves(original)[0]);
      const save = original.save();
      for (let change = 0; change <= seed % 2; change++) {
        const [holder, field] = pick(random, [...places(save)]);
        holder[field] = structuredClone(
          pick(random, typeof holder[field] === 'string' ? WORDS : VALUES),
        );
      }

      const model = createUno();
      const { error } = model.send({ type: 'load', save });
      if (error) return void expect(error.code, error.message).to.match(/^save-/);
      accepted++;
      model.send({ type: 'continue' });
      const bot = createUnoBot('normal', { seed });
      for (let move = 0; move < 30 && model.view().phase.match(/playing|round/); move++) {
        const view = model.view(model.view().turn);
        expect(model.send(bot(view) ?? view.legal[0])).to.eql({ ok: true });
      }
      reopen(model.save());
    });
    fc.assert(mutated, { seed: 1, numRuns: 1500, endOnFailure: true });
    expect(accepted).to.be.within(100, 1000);
  });
});
