import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import * as v from 'valibot';
import { bridge, connect } from '../../channels/index.js';
import { defineGame, parseSave, wholeNumber } from '../../kit/rules.js';
import { verify } from '../../models/index.js';
import { tap } from '../support/channel.js';
import { controlledClock, until } from '../support/clock.js';

/** Two seats add 1 or 2 in turn, and whoever reaches the goal wins. */
const RULES = {
  name: 'race',
  options: { goal: v.optional(wholeNumber(1, 99), 5) },
  intents: { add: { seat: wholeNumber(0, 1), by: wholeNumber(1, 2) }, cheat: { seat: v.number() } },
  moves: ['add'],
  setup: ({ goal }) => ({ goal, total: 0, turn: 0 }),
  apply(state, { type, seat, by }) {
    if (type === 'cheat') {
      state.total = 98;
      throw new TypeError('a bug');
    }
    if (seat !== state.turn) return { code: 'not-your-turn', message: 'Wait.' };
    Object.assign(state, { total: state.total + by, turn: 1 - seat });
    return true;
  },
  view: (state, seat) => ({ ...state, seat }),
  result: ({ goal, total }) => (total >= goal ? { game: 'race', score: total } : null),
  seats: () => [0, 1],
  save: {
    open: (save) =>
      parseSave(v.object({ goal: v.number(), total: v.number(), turn: v.number() }), save),
  },
  storage: { isUnfinished: ({ goal, total }) => total > 0 && total < goal },
};

const race = defineGame(RULES);
const add = (seat, by = 2) => ({ type: 'add', seat, by });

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

describe('defineGame', () => {
  it('checks options and intents before a rule sees them', () => {
    expect(() => race.create({ goal: 100 })).to.throw('"goal" takes a whole number from 1 to 99');
    expect(() => race.create({ gaol: 3 })).to.throw('"gaol" is no option');
    expect(() => race.create({ ['x'.repeat(1e6)]: 1 })).to.throw(/^.{1,200}$/);
    expect(race.create().send(add(0, 3)).error).to.eql({
      code: 'bad-intent',
      message: '"by" takes a whole number from 1 to 2, not 3.',
    });
    expect(() => defineGame({ ...RULES, name: 'My Race' })).to.throw('"name"');
  });

  it("answers a rule's exception with internal-error, and keeps the last good game", () => {
    const log = sinon.stub(console, 'error');
    const store = new Map();
    const line = host(race.create({ goal: 99 }), { store });
    line.send(add(0));
    line.send({ type: 'cheat', seat: 1 });
    expect(line.heard.refused[0].error.code).to.equal('internal-error');
    expect(log.firstCall.args[1]).to.be.instanceOf(TypeError);
    const next = host(race.create({ goal: 99 }), { store });
    next.send({ type: 'continue' });
    expect(next.state.total).to.equal(2);
  });

  it('gives every game pause and resume', () => {
    const model = race.create();
    model.send({ type: 'pause' });
    expect([model.view().paused, model.send(add(0)).error.code]).to.eql([true, 'wrong-phase']);
    model.send({ type: 'resume' });
    expect(model.send(add(0)).ok).to.be.true;
  });

  it('migrates older saves and replays, and refuses newer ones', () => {
    const double = (intent) => ({ ...intent, by: intent.by * 2 });
    const next = defineGame({
      ...RULES,
      save: { ...RULES.save, migrations: [(save) => ({ ...save, total: save.total * 10 })] },
      replay: { migrations: [(replay) => ({ ...replay, intents: replay.intents.map(double) })] },
    });
    const model = race.create({ goal: 1 });
    model.send(add(0, 1));
    const migrated = next.restore(model.save());
    expect(migrated.save()).to.include({ version: 2, total: 10 });
    expect(() => race.restore(migrated.save())).to.throw('newer');
    expect(verify(model.replay(), { games: [race] }).result.score).to.equal(1);
    expect(verify(model.replay(), { games: [next] }).result.score).to.equal(2);
    expect(verify(model.replay()).error.code).to.equal('replay-unknown-game');
  });

  it("tells a bridge which intents are a seat's moves", async () => {
    const near = host(race.create());
    const far = tap(new EventTarget(), 'race');
    const { port1, port2 } = new MessageChannel();
    undos.push(bridge(near.channel, port1, { game: race, side: 'model', seat: 0 }));
    undos.push(bridge(far.channel, port2, { game: 'race', side: 'view' }));
    for (const intent of [{ type: 'cheat', seat: 0 }, add(1), add(0)]) far.send(intent);
    await until(() => far.state?.total === 2 && far.state.seat === 0);
    expect(near.heard.intent).to.eql([add(0)]);
    expect(far.heard.state.map(({ seat }) => seat)).not.to.include(1);
  });
});

describe('A model written by hand', () => {
  it('gets game-over, scores and a state for each seat through result() and seats()', () => {
    let total = 0;
    const store = new Map();
    const model = {
      game: 'count',
      send: () => (total++, { ok: true }),
      advance() {},
      wakeInMs: () => null,
      view: (seat = null) => ({ seat, total }),
      save: () => ({}),
      result: () => (total >= 2 ? { game: 'count', score: total } : null),
      seats: () => [0, 2],
    };
    const line = host(model, { store });
    expect(line.heard.state.map(({ seat }) => seat)).to.eql([null, 0, 2]);
    for (let count = 0; count < 3; count++) line.send({ type: 'add' });
    expect(line.heard.over).to.eql([{ game: 'count', score: 2 }]);
    total = 0;
    expect(host({ ...model }, { store }).status).to.include({ last: 2, best: 2 });
  });
});

describe("A page's own bot", () => {
  const clock = controlledClock();
  const withBot = defineGame({
    ...RULES,
    bots: {
      create: (level) => () => add(1, level === 'normal' ? 1 : 2),
      turns: ({ turn }) =>
        turn ? [{ seat: 1, name: 'Bolt', level: 'hard', seed: 1, delayMs: 9 }] : [],
    },
  });

  async function totalAfterTwoRounds(bots) {
    const line = host(withBot.create({ goal: 99 }), { bots });
    for (let round = 0; round < 2; round++) {
      line.send(add(0));
      await clock.tickAsync(6000);
    }
    return line.state.total;
  }

  it('is told its seat and name, and may answer with a promise or leave the seat to ours', async () => {
    const factory = sinon.fake(() => async () => add(1, 1));
    expect(await totalAfterTwoRounds(factory)).to.equal(6);
    expect(factory.firstCall.args).to.eql(['hard', { seed: 1, seat: 1, name: 'Bolt' }]);
    expect(await totalAfterTwoRounds(() => undefined)).to.equal(8);
  });

  const FAULTY = {
    throws: () => sinon.fake.throws('no')(),
    rejects: () => Promise.reject(new Error('no')),
    'answers illegally': () => add(1, 7),
    'moves for another seat': () => add(0),
    'gives no move': () => null,
    'never answers': () => new Promise(() => {}),
  };
  for (const [fault, bot] of Object.entries(FAULTY)) {
    it(`that ${fault} is reported once, and normal moves`, async () => {
      const log = sinon.stub(console, 'error');
      expect(await totalAfterTwoRounds(() => bot)).to.equal(6);
      expect(log.callCount).to.equal(1);
    });
  }
});
