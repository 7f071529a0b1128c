import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createRandom, pick } from '../../../kit/rules/random.js';
import { createUnoBot } from '../../../models/uno/bots/bot.js';
import { createUno } from '../../../models/uno/uno.js';
import { allMoves, drive, fetchFixture, reopen, RULES, table } from './table.js';

const MIXES = ['party', 'ruthless', 'teams'];

const fixtures = Object.fromEntries(
  await Promise.all([
    ...RULES.map(async (rules) => [rules, await fetchFixture(`v1-${rules}`)]),
    ...MIXES.map(async (mix) => [mix, await fetchFixture(`v2-${mix}`)]),
  ]),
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

describe('A version 2 Uno save', () => {
  const EXPECTED = {
    party: { turn: 0, top: 'wild-draw4', stack: 6, cards: [2, 1, 3], scores: [0, 94, 0] },
    ruthless: { turn: 1, cards: [26, 5, 5, 5], out: [true, false, false, false] },
    teams: { turn: 1, top: 'red-reverse', stack: 8, scores: [40, 0, 40, 0] },
  };
  for (const mix of MIXES) {
    it(`of ${mix} opens where it was, and can be played to the end`, () => {
      const game = drive(reopen(fixtures[mix])).shows(EXPECTED[mix]);
      expect(game.model.save()).to.eql(JSON.parse(fixtures[mix]));
      while (game.view().phase !== 'match-over') game.accepts(allMoves(game.model)[0]);
    });
  }

  it('is what a version 1 save becomes, with its refills counted from zero', () => {
    const { version, match } = reopen(fixtures['house-3']).save();
    expect([version, match.round.refills, match.round.stack.kind]).to.eql([2, 0, 'draw2']);
  });

  it('is checked, and not loaded, where load is to keep an unfinished match', () => {
    const load = (save) => ({ type: 'load', save, keepUnfinished: true });
    table('classic', ['red-1', 'red-2'], { target: 0 })
      .refuses('save-unreadable', load(fixtures.party.slice(0, 99)))
      .refuses('would-discard', load(fixtures.party))
      .play(0, 'red-1')
      .accepts(load(fixtures.party))
      .shows(EXPECTED.party);
  });
});

describe('An Uno save at the edge of what one can hold', () => {
  const MAX = Number.MAX_SAFE_INTEGER;
  const longSwap = { type: 'swap', seat: 0, target: 1, gave: Array(100).fill('yellow-reverse') };
  const EDGES = {
    'event ids': (match) => (match.firstEventId = MAX),
    rounds(match) {
      match.roundNumber = MAX;
      match.results = Array(1000).fill({ winner: 0, points: 0 });
    },
    scores(match) {
      Object.assign(match, { roundNumber: 2, scores: [MAX - 1, 0] });
      match.results = [{ winner: 0, points: MAX - 1 }];
    },
    'owed turns': ({ round }) => (round.owed[1] = 99),
    'a stack': ({ round }) =>
      (round.stack = { kind: 'skip', from: 1, size: 99, total: 0, evidence: null }),
    size: ({ round }) => (round.history = Array(300).fill({ ...longSwap, got: longSwap.gave })),
  };
  for (const [edge, stretch] of Object.entries(EDGES)) {
    it(`still restores after more play: ${edge}`, () => {
      const hands = ['blue-skip green-skip green-1', 'yellow-skip red-3'];
      const save = table('house-3', hands, { top: 'red-skip', target: MAX }).model.save();
      stretch(save.match);
      const game = drive(reopen(save));
      for (let move = 0; move < 40 && !game.model.result(); move++) {
        game.accepts(allMoves(game.model)[0]);
        expect(JSON.stringify(game.model.save()).length).to.be.below(700_000);
        reopen(game.model.save());
      }
    });
  }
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
    ['"out"', ({ round }) => round.out.push(1)],
    ['"winner"', ({ round }) => (round.refills = 50)],
    ['"winner"', ({ round }) => (round.winner = 0)],
    ['"passed"', ({ round }) => round.passed.push(0, 0)],
    ['"teams" needs 4', ({ setup }) => (setup.teams = true)],
    ['match.setup.mercy is 3', ({ setup }) => (setup.mercy = 3)],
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
    const WORDS = [
      'red',
      'wild',
      'wild-draw4',
      'blue-skip',
      'swap',
      'draw',
      'pass',
      'draw2',
      'any',
      'turns',
      ...RULES,
    ];
    let accepted = 0;
    const mutated = fc.property(fc.constantFrom(...RULES, ...MIXES), fc.nat(), (rules, seed) => {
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
