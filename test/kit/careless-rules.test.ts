import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import * as v from 'valibot';
import { connect } from '../../channels/index.js';
import { defineGame, unlessLegal, verifyWith, wholeNumber } from '../../kit/rules.js';
import {
  badLegal,
  badTick,
  badWaiting,
  clock,
  counting,
  sketch,
  vote,
} from '../support/careless-games.mjs';
import { tap } from '../support/channel.js';
import { controlledClock, until } from '../support/clock.js';

const go = (seat = 0) => ({ type: 'go', seat });
const time = controlledClock();

const undos = [];
afterEach(() => {
  undos.splice(0).forEach((undo) => undo());
  sinon.restore();
});

/** A page with this game, as after a reload. */
function open(game, store?, options?) {
  undos.splice(0).forEach((undo) => undo());
  const model = game.create(options);
  const line = tap(new EventTarget(), game.name);
  undos.push(connect(model, line.channel, { store }));
  return Object.assign(line, { model });
}

describe('A rule that throws once a change is made', () => {
  beforeEach(() => sinon.stub(console, 'error'));

  it('undoes the move, if it is `legal`, which a bot needs', () => {
    const players = [{ name: 'Ann' }, { name: 'Bo', bot: 'easy' }];
    const page = open(badLegal, undefined, { players });
    page.send(go());
    expect([page.heard.refused[0].error.code, page.model.view().count]).to.eql([
      'internal-error',
      0,
    ]);
  });

  it('undoes the move, if it is `wakeInMs`', () => {
    const wakeInMs = (state) => (state.count ? state.no.such : null);
    const page = open(counting('faulty', { clock: { ...clock, wakeInMs } }));
    page.send(go());
    expect([page.heard.refused.length, page.model.view().count]).to.eql([1, 0]);
  });

  it('does not matter on a page, if only a room would ask it', () => {
    const page = open(badWaiting);
    page.send(go());
    expect(page.state.count).to.equal(1);
  });

  it('does not keep a model from leaving its channel', () => {
    const page = open(badTick);
    time.tick(200);
    time.jump(90);
    undos.pop()();
    expect([page.status.connected, console.error.callCount]).to.eql([false, 1]);
  });

  it('undoes the tick, if it is `view`, and the clock waits for a move', () => {
    const page = open(badTick);
    time.tick(1000);
    expect([page.model.view().ms, console.error.callCount]).to.eql([200, 1]);
    page.send(go());
    time.tick(100);
    expect(page.state).to.eql({ count: 1, ms: 300, seat: 1 });
  });
});

describe('A game comes back after a reload', () => {
  it('though `setup` deals onto its players', () => {
    const game = counting('dealt', {
      setup({ players }) {
        for (const player of players) player.hand = [1, 2];
        return { players, count: 0 };
      },
    });
    const store = new Map();
    open(game, store, { daily: true }).send(go());
    const page = open(game, store, { daily: true });
    expect(page.state.count).to.equal(1);
    expect(page.model.send({ type: 'start' })).to.eql({ ok: true });
  });

  it('though `apply` uses up a list in its move, and the moves come to over a megabyte', () => {
    const store = new Map();
    const page = open(sketch, store);
    for (const ink of 'abc') page.send({ type: 'draw', seat: 0, strokes: [ink.repeat(400_000)] });
    expect(open(sketch, store).state.count).to.equal(1_200_000);
    expect(sketch.restore(page.model.save()).view().count).to.equal(1_200_000);
  });

  it('though its own save is over the limit for one that is loaded', () => {
    const game = counting('large', {
      setup: () => ({ count: 0, map: 'x'.repeat(1_100_000) }),
      save: { open: ({ count, map }) => ({ count, map }) },
    });
    const store = new Map();
    const page = open(game, store);
    page.send(go());
    expect(open(game, store).state.count).to.equal(1);
    expect(() => game.restore(page.model.save())).to.throw('the limit is 1 MB');
  });

  it('though its end was taken back', () => {
    const mines = defineGame({
      name: 'mines',
      intents: { dig: { cell: wholeNumber(0, 9) }, undo: {} },
      setup: () => ({ dug: [] }),
      apply: ({ dug }, { type, cell }) => void (type === 'undo' ? dug.pop() : dug.push(cell)),
      view: ({ dug }) => ({ dug: [...dug] }),
      result: ({ dug }) => (dug.includes(7) ? { score: dug.length } : null),
    });
    const store = new Map();
    const dig = (cell) => ({ type: 'dig', cell });
    [dig(1), dig(7), { type: 'undo' }, dig(2)].forEach(open(mines, store).send);
    const page = open(mines, store);
    expect(page.state.dug).to.eql([1, 2]);
    page.send(dig(7));
    expect(verifyWith([mines], page.model.replay()).result.score).to.equal(3);
  });

  it('though a move has a field named `replay`', () => {
    const game = counting('instant', {
      intents: { go: { seat: v.number(), replay: v.boolean() } },
    });
    const store = new Map();
    open(game, store).send({ ...go(), replay: true });
    expect(open(game, store).state.count).to.equal(1);
  });

  it('and is over for good, if its clock then ends it', () => {
    const game = counting('sprint', {
      clock,
      result: ({ ms, count }) => (ms < 500 ? null : { score: count }),
    });
    const store = new Map();
    open(game, store).send(go());
    const second = open(game, store);
    time.tick(1000);
    expect(second.heard.over).to.have.length(1);
    const third = open(game, store);
    expect([third.state.count, third.status.best]).to.eql([0, 1]);
  });
});

describe('A game with players', () => {
  it('has no time after its end, so that its result stands', () => {
    const { model, send } = open(counting('blitz', { clock }));
    for (const seat of [0, 1, 0, 1, 0, 1]) send(go(seat));
    time.tick(1000);
    model.advance(1000);
    expect([model.wakeInMs(), model.view().ms]).to.eql([null, 0]);
  });

  it('asks its bots by turns, where each may always move', async () => {
    const players = ['A', 'B', 'C'].map((name) => ({ name, bot: 'easy' }));
    const page = open(vote, undefined, { players });
    await until(() => time.tick(100) && page.state.votes.reduce((sum, own) => sum + own) >= 3);
    expect(page.state.votes).to.eql([1, 1, 1]);
  });
});

describe('The kit bears', () => {
  it('a refusal on a board whose cells point at each other', () => {
    const game = counting('board', {
      setup() {
        const cells = Array.from({ length: 64 }, () => ({ near: new Set() }));
        for (const cell of cells) cell.next = cells.filter((other) => other !== cell).slice(0, 6);
        return { cells, count: 0 };
      },
      apply: () => ({ code: 'no', message: 'No.' }),
    });
    expect(game.create().send(go()).error.code).to.equal('no');
  });

  it('a save of a title screen on which the clock runs', () => {
    const game = counting('show', { clock, replay: { isOnTitle: ({ count }) => !count } });
    const model = game.create();
    model.advance(500);
    expect(game.restore(model.save()).view().ms).to.equal(500);
  });

  it('a clock that is an instance of a class', () => {
    class Hourglass {
      advance(state, ms) {
        state.ms += ms;
      }
      wakeInMs() {
        return 100;
      }
    }
    const model = counting('glass', { clock: new Hourglass() }).create();
    model.advance(50);
    expect([model.view().ms, model.wakeInMs()]).to.eql([50, 100]);
  });

  it('an end that is taken back after other changes, by saying that it cannot save', () => {
    const game = counting('rewind', {
      intents: { go: { seat: v.number() }, mark: {}, back: {} },
      apply(state, { type }) {
        if (type === 'mark') state.ms = 2;
        else state.count = type === 'go' ? 6 : state.ms;
      },
    });
    const page = open(game, new Map());
    [go(), { type: 'mark' }, { type: 'back' }].forEach(page.send);
    expect([page.state.count, page.status.saving]).to.eql([2, false]);
    expect(page.status.error.message).to.contain('after its end');
  });
});

describe('unlessLegal', () => {
  const mark = (...cell) => ({ type: 'mark', cell });

  it('takes a field named `length` as any other', () => {
    expect(unlessLegal({ length: [1, 2] }, [{ length: [1, 2] }])).to.equal(undefined);
  });

  it('tells [0, 1] from [1, 0], and from a part of it', () => {
    const codes = [mark(1, 0), mark(0, 1), mark(1)].map((move) => unlessLegal(move, [mark(1, 0)]));
    expect(codes.map((refusal) => refusal?.code)).to.eql([
      undefined,
      'illegal-move',
      'illegal-move',
    ]);
  });
});

describe('An error names the member', () => {
  const errorOf = (rules, intent = go()) => counting('wrong', rules).create().send(intent).error;

  it('of an intent that its save could not hold', () => {
    const intents = { go: { seat: v.number(), to: v.pipe(v.string(), v.transform(Number)) } };
    expect(errorOf({ intents }, { ...go(), to: '7' }).message).to.contain('"intents.go" must');
  });

  it('that complains in words, names a winner, or forgets to say when it wakes', () => {
    expect(errorOf({ apply: () => 'Not your turn' }).message).to.contain('"apply" must');
    for (const end of ['Ann', { score: '3' }]) {
      expect(errorOf({ result: ({ count }) => count && end }).message).to.contain('"result" must');
    }
    const sleepy = counting('sleepy', { clock: { ...clock, wakeInMs() {} } });
    expect(() => sleepy.create().wakeInMs()).to.throw('"clock.wakeInMs" must');
  });
});
