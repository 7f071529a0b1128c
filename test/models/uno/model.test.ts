import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createUno } from '../../../models/uno/uno.js';
import { allBut, allMoves, cards, drive, people, reopen, table } from './table.js';

const two = people(2);
const hands = [['red-1'], ['red-2']];

describe('createUno', () => {
  const BAD_OPTIONS = {
    players: [
      people(1),
      people(11),
      'Ann, Bo',
      ['Ann', 'Bo'],
      [{ name: ' ' }, { name: 'Bo' }],
      [{ name: 'x'.repeat(201) }, { name: 'Bo' }],
      [{ name: 'Bo ' }, { name: 'Bo' }],
      [{ name: 'Ann', bot: 'genius' }, { name: 'Bo' }],
      [{ name: '\u200b' }, { name: 'Bo' }],
      [{ name: '\u202e \u3164' }, { name: 'Bo' }],
      Array(1e8),
    ],
    rules: ['house-4', 'constructor', 1],
    swapCards: [-1, 5, 1.5, '1'],
    target: [-1, 0.5, Infinity, '500'],
    seed: [NaN, {}],
    handSize: [1, 13, 2.5, '7'],
    forcedPlay: ['true', 1],
    drawUntilPlayable: ['yes'],
    chains: [true, 'all'],
    stacking: [false, 'Up'],
    deflect: [0, true],
    wildDraw4: ['never'],
    sevenZero: [7],
    jumpIn: [{}],
    unoPenalty: [-1, 11],
    numberFinish: [[]],
    mercy: [14, 51, true, -1],
    teams: [2],
    colour: ['red'],
    position: [
      {},
      { hands: [['red-1']] },
      { hands: [['red-1'], []] },
      { hands: [['red-1'], ['pink-1']] },
      { hands: [['red-0'], ['red-0']] },
      { hands, drawPile: ['wild-swap', 'wild-swap'] },
      { hands, turn: 2 },
      { hands, direction: 0 },
      { hands, top: 'red-5', color: 'blue' },
      { hands, color: 'blue' },
      { hands, drawpile: [] },
      { hands: [['red-1'], cards(allBut('red-1 wild-draw4'))] },
    ],
  };
  for (const [name, values] of Object.entries(BAD_OPTIONS)) {
    it(`names a bad "${name}", and so does new-match, changing nothing`, () => {
      for (const value of values) {
        expect(() => createUno({ [name]: value })).to.throw(new RegExp(`^"${name}" `));
        const model = createUno({ players: two });
        const before = model.save();
        const { error } = model.send({ type: 'new-match', options: { [name]: value } });
        expect(error.code).to.equal('bad-option');
        expect(model.save()).to.eql(before);
      }
    });
  }

  it('needs a hand for each player', () => {
    expect(() => createUno({ players: people(3), position: { hands } })).to.throw('"position"');
  });

  it('takes any text of 200 characters as a name', () => {
    const names = ['🂡'.repeat(200), '<b>__proto__</b>, Cy:x'];
    const { players } = createUno({ players: names.map((name) => ({ name })) }).view();
    expect(players.map(({ name }) => name)).to.eql(names);
  });

  it('takes a long real name, and drops the controls that would turn a sentence round', () => {
    const names = ['Marie-Christine de La Fontaine', '\u202eBo', 'محمد', '👩‍👩‍👧'];
    const { players } = createUno({ players: names.map((name) => ({ name })) }).view();
    expect(players.map(({ name }) => name)).to.eql(names.with(1, 'Bo'));
  });

  it('counts names that look the same as the same, and no others', () => {
    const seat =
      (...names) =>
      () =>
        createUno({ players: names.map((name) => ({ name })) });
    for (const twin of ['Zoe\u0308 A', 'Zoë\u00a0 A', 'Z\u200boë A', 'Zоë А', 'Ｚoë A\u202c']) {
      expect(seat('Zoë A', twin), twin).to.throw(/^"players" has the name .* twice/);
    }
    expect(seat('Zoë A', 'Zoe A', 'zoë a', 'ZoëA', 'Зоя', 'Зоря')).not.to.throw();
  });

  it('quotes only the start of a huge value or name', () => {
    const huge = 'x'.repeat(1e6);
    const model = createUno();
    const players = [{ name: huge }, { name: 'Bo' }];
    const position = { hands, [huge]: 1 };
    for (const options of [{ [huge]: 1 }, { stacking: huge }, { players }, { position }]) {
      expect(model.send({ type: 'new-match', options }).error.message.length).to.be.below(300);
    }
  });

  it('seats one person for each hand of a position', () => {
    const { players } = createUno({ position: { hands } }).view();
    expect(players.map(({ bot }) => bot)).to.eql([null, null]);
  });

  it('gives a top card no effect, and asks for the colour of a wild one', () => {
    table('house-3', ['red-1', 'red-2'], { top: 'red-draw2' }).shows({ turn: 0, stack: null });
    table('classic', ['red-1', 'red-2'], { top: 'wild-draw4' })
      .shows({ color: null, stack: null })
      .send('choose-color', 0, { color: 'red' });
  });

  it('deals the same for one seed, and otherwise for another or none', () => {
    const hand = (seed) => createUno({ seed, players: two }).view(0).hand;
    expect(hand(7)).to.eql(hand('7')).and.not.to.eql(hand(8));
    expect(hand(undefined)).not.to.eql(hand(undefined));
  });
});

describe('The Uno menu', () => {
  it('opens on one person and three bots, with the options given', () => {
    const game = drive(createUno({ rules: 'house-3' }))
      .shows({ phase: 'menu', seat: null, players: [], hand: [], legal: [] }, 0)
      .refuses('wrong-phase', { type: 'draw', seat: 0 })
      .refuses('nothing-to-continue', { type: 'continue' });
    const { setup } = game.view();
    expect(setup).to.include({ rules: 'house-3', swapCards: 1, target: 500 });
    expect(setup.players.map(({ bot }) => !!bot)).to.eql([false, true, true, true]);
    game.accepts({ type: 'new-match', options: setup }).shows({ phase: 'playing', setup });
    expect(game.model.seats()).to.eql([0]);
  });

  it('starts every new match from the seed, and goes on numbering events', () => {
    const game = drive(createUno({ seed: 5, players: two }));
    const { hand, top } = game.view(0);
    game.accepts(allMoves(game.model)[0]);
    const { id } = game.view().history.at(-1);
    game.accepts({ type: 'new-match' }).shows({ hand, top }, 0);
    expect(game.view().history[0].id).to.equal(id + 1);
    game.accepts({ type: 'new-match', options: { seed: 6 } });
    expect(game.view(0).hand).not.to.eql(hand);
  });

  it('keeps a match that is left, hidden, until it is continued', () => {
    const game = table('house-1', ['red-1 red-2', 'red-3']).play(0, 'red-1');
    const before = game.view(1);
    game
      .accepts({ type: 'leave' })
      .shows({ phase: 'menu', hand: [], history: [], setup: before.setup }, 1)
      .refuses('wrong-phase', { type: 'draw', seat: 1 });
    expect(game.model.legal(1)).to.eql([]);
    expect(game.model.match().isUnfinished).to.be.true;
    for (const model of [reopen(game.model.save()), game.model]) {
      expect(drive(model).accepts({ type: 'continue' }).view(1)).to.eql(before);
    }
  });

  it('does not continue a finished match', () => {
    const { model } = table('classic', ['red-1', 'red-2'], { target: 0 })
      .play(0, 'red-1')
      .accepts({ type: 'leave' })
      .refuses('nothing-to-continue', { type: 'continue' });
    expect(model.match().isUnfinished).to.be.false;
  });

  it('counts no change for leaving the menu or continuing at the table', () => {
    for (const [options, type] of [
      [{}, 'leave'],
      [{ players: two }, 'continue'],
    ]) {
      const { model } = drive(createUno(options)).accepts({ type });
      expect(model.revision()).to.equal(0);
    }
  });
});

describe('A pause in Uno', () => {
  it('shows in every view, keeps the phase, and lets people move', () => {
    table('classic', ['red-1 red-2', 'red-3 red-4'])
      .shows({ paused: false })
      .accepts({ type: 'pause' })
      .accepts({ type: 'pause' })
      .play(0, 'red-1')
      .shows({ paused: true, phase: 'playing' }, 1)
      .accepts({ type: 'resume' })
      .shows({ paused: false });
  });

  it('ends with whatever takes the match off the table, and is not saved', () => {
    const paused = () =>
      table('classic', ['red-1', 'red-3'], { target: 0 }).accepts({ type: 'pause' });
    const save = paused().model.save();
    const lastCard = { type: 'play', seat: 0, card: 'red-1' };
    for (const intent of [
      { type: 'leave' },
      { type: 'new-match' },
      { type: 'load', save },
      lastCard,
    ]) {
      paused().accepts(intent).shows({ paused: false });
    }
  });

  it('is refused on the menu', () => {
    drive(createUno()).refuses('wrong-phase', { type: 'pause' });
  });
});

describe('An Uno view', () => {
  it('names its match: the same through rounds and saves, and another for the next', () => {
    const game = table('classic', ['red-1', 'red-2']);
    const { matchId } = game.view();
    game.play(0, 'red-1').send('next-round', 0).shows({ matchId });
    game.accepts({ type: 'leave' }).shows({ matchId: null });
    game.accepts({ type: 'continue' }).shows({ matchId });
    expect(reopen(game.model.save()).view().matchId).to.equal(matchId);
    const again = () => game.accepts({ type: 'new-match' }).view().matchId;
    const others = [1, 2].map((seed) => createUno({ seed, players: two }).view().matchId);
    expect(new Set([matchId, again(), again(), ...others]).size).to.equal(5);
  });

  it('is the public one for a seat that is not there', () => {
    const model = createUno({ players: two });
    for (const seat of [2, -1, 0.5, '0', 'length']) {
      expect(model.view(seat)).to.eql(model.view());
      expect(model.legal(seat)).to.eql([]);
    }
    expect(model.view()).to.deep.include({ seat: null, hand: [], legal: [] });
  });

  it('tells what was drawn or swapped only to those who saw it', () => {
    const game = table('classic', ['blue-1', 'green-1', 'yellow-1'], { drawPile: 'wild-swap' })
      .send('draw', 0)
      .play(0, 'wild-swap', { color: 'red', target: 1 });
    const secrets = (seat) => {
      const [, draw, , swap] = game.view(seat).history;
      return [draw.cards, swap.gave, swap.got].map(String);
    };
    expect(secrets(0)).to.eql(['wild-swap', 'blue-1', 'green-1']);
    expect(secrets(1)).to.eql(['', 'blue-1', 'green-1']);
    expect(secrets(2)).to.eql(['', '', '']);
    expect(secrets(null)).to.eql(['', '', '']);
  });

  it('numbers events one by one through rounds, and keeps the last 500 or more', () => {
    const model = createUno({ seed: 2, players: two, target: 1e6 });
    let lastId = model.view().history.at(-1).id;
    // Players who draw and pass while they hold few cards make a long round.
    for (let move = 0; move < 1200; move++) {
      const { players, turn } = model.view();
      const stalls = move < 800 && players[turn].cards < 20;
      model.send(allMoves(model).at(stalls ? -1 : 0));
      const { history } = model.view();
      const news = history.filter(({ id }) => id > lastId);
      expect(news.map(({ id }) => id - lastId)).to.eql(news.map((_, index) => index + 1));
      if (move === 799) expect(history.length).to.be.within(500, 600).and.below(lastId);
      lastId = news.at(-1).id;
    }
    expect(model.view().round).to.be.above(1);
  });

  it('shares nothing with the model, nor the model with its options', () => {
    const scramble = (value) => {
      if (Object(value) !== value) return;
      Object.values(value).forEach(scramble);
      for (const field of Object.keys(value)) value[field] = null;
    };
    const options = { seed: 4, players: people(3), swapCards: 4, target: 1e6 };
    const twin = createUno(structuredClone(options));
    const model = createUno(options);
    scramble(options);
    for (let move = 0; move < 200; move++) {
      for (const game of [model, twin]) game.send(allMoves(game)[0]);
      for (const seat of [0, 1, 2]) scramble(model.view(seat));
    }
    expect(model.save()).to.eql(twin.save());
  });
});

describe('An Uno model', () => {
  it('refuses anything that is no intent, and never throws', () => {
    const game = drive(createUno({ seed: 1, players: two }));
    const typed = fc.record({
      type: fc.constantFrom('play', 'catch', 'choose-color', 'load', 'toString', '__proto__'),
      seat: fc.oneof(fc.constant(0), fc.anything()),
      card: fc.anything(),
      target: fc.anything(),
      save: fc.anything(),
    });
    const check = (intent) => void game.refuses(null, intent);
    fc.assert(fc.property(fc.oneof(fc.anything(), typed), check), { seed: 1, numRuns: 300 });
  });

  it('ignores a needless field of any kind, and keeps it out of the replay', () => {
    const circle = { text: 'x'.repeat(1000) };
    const junk = { color: Object.assign(circle, { circle }), target: 1n };
    const { model } = table('classic', ['red-1', 'red-2'], { target: 0 });
    expect(model.send({ type: 'play', seat: 0, card: 'red-1', ...junk })).to.eql({ ok: true });
    expect(model.replay().intents).to.eql([{ type: 'play', seat: 0, card: 'red-1' }]);
  });

  it('keeps the last 1,000 rounds of an endless match, and can still be saved', () => {
    const model = createUno({ seed: 1, players: two, target: 1e9 });
    for (let rounds = 0; rounds < 1005;) {
      const [move] = [...model.legal(0), ...model.legal(1)];
      model.send(move);
      if (move.type === 'next-round') rounds++;
    }
    const { rounds } = reopen(model.save()).view();
    expect([rounds.length, rounds[0].round, rounds.at(-1).round]).to.eql([1000, 6, 1005]);
  });
});
