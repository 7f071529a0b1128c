import { expect, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import * as v from 'valibot';
import { bridge, connect } from '../../channels/index.js';
import { defineModelElement } from '../../kit/elements.js';
import { defineGame, parseSave, wholeNumber } from '../../kit/rules.js';
import { verify } from '../../models/index.js';
import { tap } from '../support/channel.js';
import { controlledClock, until } from '../support/clock.js';
import { highCard, lonelyNumber } from '../support/stranger-games.mjs';

const players = [{ name: 'Ann' }, { name: 'Bo' }];
const json = (value) => JSON.parse(JSON.stringify(value));

const undos = [];
afterEach(() => {
  undos.splice(0).forEach((undo) => undo());
  sinon.restore();
});

function host(model, options?) {
  const line = tap(new EventTarget(), model.game);
  undos.push(connect(model, line.channel, options));
  return line;
}

function play(model, moves = Infinity, send = model.send) {
  for (; moves > 0 && !model.result(); moves--) send([0, 1].flatMap(model.legal)[0]);
  return model;
}

const COUNTING = {
  name: 'counting',
  players: { min: 1, max: 3 },
  intents: { add: { seat: wholeNumber(), by: wholeNumber() } },
  setup: () => ({ total: 0 }),
  apply: (state, { by }) => void (state.total += by),
  view: ({ total }) => ({ total }),
  result: ({ total }) => (total > 99 ? { score: total, winners: [0] } : null),
};
const add = (by, seat = 0) => ({ type: 'add', seat, by });

describe('A game with players', () => {
  it('takes them as an option, and gives each person a seat that its states name', () => {
    const model = highCard.create({ players: [...players, { name: 'Cy', bot: 'easy' }] });
    expect([model.seats(), highCard.moves, model.view(2).seat]).to.eql([[0, 1], ['play'], 2]);
    expect(model.view()).not.to.have.property('seat');
    expect(highCard.create().seats()).to.eql([0, 1]);
    expect(highCard.rules.online).to.include({ minSeats: 2, maxSeats: 6 });
    expect(() => highCard.create({ players: [players[0]] })).to.throw(
      '"players" takes a list of 2 to 6',
    );
    expect(() => highCard.create({ players: [players[0], { name: ' Ann' }] })).to.throw(
      'different',
    );
    expect(highCard.create().send({ type: 'play', seat: 2, card: 0 }).error.message).to.contain(
      'seat 2',
    );
  });

  it('ends with a result that names the game, and takes no more moves', () => {
    const model = play(highCard.create({ players }));
    expect(verify(model.replay(), { games: [highCard] }).result).to.eql(model.result());
    expect(model.result().game).to.equal('high-card');
    expect(model.send({ type: 'play', seat: 0, card: 0 }).error.code).to.equal('wrong-phase');
  });

  it('starts again with the same players: on the same seed if it was given one', () => {
    for (const seed of [7, undefined]) {
      const three = [...players, { name: 'Cy' }];
      const first = highCard.create({ players: three, seed });
      const hands = (model) => model.seats().map((seat) => model.view(seat).secret);
      const dealt = hands(first);
      for (const model of [highCard.restore(play(first, 1).save()), first]) {
        model.send({ type: 'start' });
        expect(hands(model)).to.have.length(3);
        expect(`${hands(model)}` === `${dealt}`).to.equal(!!seed);
      }
    }
  });

  it('keeps its players in a save of its own', () => {
    const open = (save) => parseSave(v.object({ total: v.number() }), save);
    const game = defineGame({ ...COUNTING, save: { open } });
    const restored = game.restore(json(game.create({ players }).save()));
    expect([restored.seats(), restored.send(add(1, 1)).ok]).to.eql([[0, 1], true]);
  });

  it('lets no hand out to a spectator, though its view names no seat', async () => {
    const near = host(highCard.create({ players }));
    const far = tap(new EventTarget(), 'high-card');
    const { port1, port2 } = new MessageChannel();
    undos.push(bridge(near.channel, port1, { game: 'high-card', side: 'model', seat: null }));
    undos.push(bridge(far.channel, port2, { game: 'high-card', side: 'view' }));
    near.send(near.heard.state[1].legal[0]);
    await until(() => far.state?.table.length);
    expect(far.heard.state.filter(({ secret }) => secret)).to.be.empty;
  });

  describe('on a controlled clock', () => {
    const clock = controlledClock();

    it('has bots that move, also at once', async () => {
      const bots = ['A', 'B', 'C'].map((name) => ({ name, bot: 'easy' }));
      const line = host(lonelyNumber.create({ players: bots }));
      await until(() => clock.tick(500) && line.heard.over.length);
      expect(line.state.shown).to.have.length(3);
    });
  });
});

describe('A game with no `save`', () => {
  it('is saved as its recording, and goes on to a whole replay', () => {
    const model = play(highCard.create({ players }), 3);
    const restored = highCard.restore(JSON.stringify(model.save()));
    expect(restored.view(1)).to.eql(model.view(1));
    expect(play(restored).replay()).to.eql(play(model).replay());
  });

  it('refuses a save that no game leads to', () => {
    const model = play(highCard.create({ players }), 2);
    const save = model.save();
    save.replay.steps.reverse();
    expect(model.send({ type: 'load', save }).error.code).to.equal('save-impossible');
    expect(model.send({ type: 'load', save: { ...save, replay: 7 } }).error.code).to.equal(
      'save-impossible',
    );
  });

  it('goes on after a reload, and is gone from the store once it is over', () => {
    const store = new Map();
    const [first, second] = [highCard.create({ players }), highCard.create({ players })];
    play(first, 3, host(first, { store }).send);
    const line = host(second, { store });
    expect(second.view(0)).to.eql(first.view(0));
    play(second, Infinity, line.send);
    expect([line.heard.over.length, store.get('high-card:matches')]).to.eql([1, '[]']);
  });
});

describe('A rule that throws', () => {
  const fails = (total) => {
    if (total === 13) throw new Error('Unlucky.');
  };
  const FAULTS = {
    apply: { apply: (state, { by }) => fails((state.total += by)) },
    view: { view: ({ total }) => (fails(total), { total }) },
    result: { result: ({ total }) => (fails(total), COUNTING.result({ total })) },
  };
  for (const [rule, fault] of Object.entries(FAULTS)) {
    it(`changes nothing, if it is \`${rule}\``, () => {
      sinon.stub(console, 'error');
      const game = defineGame({ ...COUNTING, ...fault });
      const line = host(game.create());
      for (const by of [5, 5, 3, 3, 90]) line.send(add(by));
      expect(line.heard.refused.map(({ error }) => error.code)).to.eql([
        'internal-error',
        'internal-error',
      ]);
      expect(verify(line.heard.over[0].replay, { games: [game] }).result.score).to.equal(100);
    });
  }

  it('changes nothing, if it is the clock, however long the game and whatever it began from', () => {
    const game = defineGame({
      ...COUNTING,
      save: { open: ({ total }) => ({ total }) },
      result: () => null,
      clock: { advance: (state, ms) => fails((state.total += ms) % 1000), wakeInMs: () => 1 },
    });
    for (const model of [game.create(), game.restore(game.create().save())]) {
      for (let step = 0; step < 700; step++) {
        model.advance(900);
        model.send(add(100));
      }
      expect(() => model.advance(13)).to.throw('Unlucky');
      expect(model.view().total).to.equal(700_000);
    }
  });

  it('leaves the game before, if it was beginning the next', () => {
    const model = defineGame({
      ...COUNTING,
      intents: { ...COUNTING.intents, start: {} },
      apply(state, { by }, begin) {
        state.total += by ?? 1;
        if (!by) fails(begin({}) && 13);
      },
    }).create();
    for (const intent of [add(50), { type: 'start' }, add(50)]) model.send(intent);
    expect([model.result().score, model.replay().steps.length]).to.eql([100, 2]);
  });
});

describe('A rule that refuses after it has changed the state', () => {
  const UNLUCKY = { code: 'unlucky', message: 'Not 13.' };
  const careless = defineGame({
    ...COUNTING,
    intents: { ...COUNTING.intents, start: {} },
    setup: () => ({ total: 0, added: new Set() }),
    apply(state, { type, by = 13 }, begin) {
      state.added.add(by);
      if (type === 'start') begin({});
      if (by === 13) return UNLUCKY;
      state.total += by;
    },
    view: ({ total, added }) => ({ total, added: [...added] }),
  });

  for (const intent of [add(13), { type: 'start' }]) {
    it(`changes nothing, in the game or in its save: ${intent.type}`, () => {
      const model = careless.create();
      const errors = [add(5), intent, add(7)].map((move) => model.send(move).error);
      expect(errors).to.eql([undefined, UNLUCKY, undefined]);
      expect(model.view()).to.eql({ total: 12, added: [5, 7] });
      expect(careless.restore(model.save()).view()).to.eql(model.view());
    });
  }

  it('does not have the earlier moves played again, or its state replaced for nothing', () => {
    const apply = sinon.spy((state, move) =>
      move.by === 13 ? UNLUCKY : COUNTING.apply(state, move),
    );
    const model = defineGame({ ...COUNTING, apply }).create();
    for (const by of [5, 13, 7]) model.send(add(by));
    expect([apply.callCount, new Set(apply.args.map(([state]) => state)).size]).to.eql([3, 1]);
  });
});

describe('A mistake in a definition', () => {
  const MISTAKES = {
    '"view" is needed': { view: undefined },
    '"leagl" is no member': { leagl() {} },
    '"setup" takes a function': { setup: {} },
    '"players.max" is less': { players: { min: 3, max: 2 } },
    '"intents.add.by" takes a Valibot schema': { intents: { add: { by: Number } } },
    '"intents.add" takes a schema for each field': { intents: { add: v.object({}) } },
    '"intents.add.by" takes a Valibot schema, not a function': {
      intents: { add: { by: wholeNumber } },
    },
    '"online.maxSeats" is less': { online: { minSeats: 4 } },
    '"intents.load" is the kit': { intents: { load: {} } },
    '"options.daily" is the kit': { options: { daily: wholeNumber(1, 7) } },
    '"moves" has "ad"': { moves: ['ad'] },
    '"clock.wakeInMs" is needed': { clock: { advance() {} } },
    '"online.hostOptions" has "size"': { online: { hostOptions: ['size'] } },
  };
  for (const [message, mistake] of Object.entries(MISTAKES)) {
    it(`says ${message}`, () => {
      const rules = Object.entries({ ...COUNTING, ...mistake }).filter(([, value]) => value);
      expect(() => defineGame(Object.fromEntries(rules))).to.throw(TypeError, message);
    });
  }
});

describe('A rule that gives a wrong answer', () => {
  const create = (rules) => defineGame({ ...COUNTING, ...rules }).create();

  it('is named, if it is `setup`, `view` or `legal`', () => {
    expect(() => create({ setup: async () => ({}) })).to.throw('"setup" must give the state');
    expect(() => create({ view() {} }).view()).to.throw('"view" must give an object');
    expect(() => create({ legal() {} }).legal(0)).to.throw('"legal" must give a list');
  });

  it('is named and undone, if it is an `apply` that gives a state', () => {
    const reducers = [
      (state) => ({ ...state, total: 1 }),
      (state) => Object.assign(state, { total: 1, code: 'secret' }),
    ];
    for (const apply of reducers) {
      const model = create({ apply });
      expect(model.send(add(1)).error.message).to.contain('"apply" must give nothing or a refusal');
      expect(model.view()).to.eql({ total: 0 });
    }
  });

  it('is forgiven, if it is a number from `apply`, or a `result` with no score', () => {
    const result = ({ total }) => total > 0 && { winners: [0] };
    const model = create({ apply: (state) => state.total++, result });
    const line = host(model, { store: new Map() });
    expect(model.result()).to.equal(null);
    line.send(add(1));
    expect([line.state.total, line.status.best]).to.eql([1, 0]);
  });
});

describe('defineModelElement', () => {
  defineModelElement(
    defineGame({
      ...COUNTING,
      options: {
        handSize: v.optional(wholeNumber(1, 9), 5),
        pace: v.optional(v.picklist(['slow', 'very-fast'])),
        jokers: v.optional(v.boolean(), false),
        motto: v.optional(v.string()),
      },
      setup: (options) => ({ ...options, total: 0 }),
      view: json,
    }),
  );

  function mount(attributes) {
    const element = fixtureSync(`<counting-model storage="none" ${attributes}></counting-model>`);
    const line = tap(element, 'counting');
    line.emit('join', { protocol: 1 });
    return { element, line };
  }

  it('gives each option an attribute, read as people write it', async () => {
    const { element, line } = mount(
      'players="Ann, Bo: Hard," hand-size=" 7" pace="Very Fast" jokers motto="7"',
    );
    expect(line.state).to.deep.include({
      handSize: 7,
      pace: 'very-fast',
      jokers: true,
      motto: '7',
    });
    expect(line.state.players).to.eql([{ name: 'Ann' }, { name: 'Bo', bot: 'hard' }]);
    element.handSize = 2;
    await element.updateComplete;
    expect(line.state.handSize).to.equal(2);
  });

  it('names the attribute at fault', () => {
    sinon.stub(console, 'error');
    expect(mount('hand-size="12"').line.status.error.message).to.equal(
      '<counting-model> "hand-size" takes a whole number from 1 to 9, not 12.',
    );
  });
});
