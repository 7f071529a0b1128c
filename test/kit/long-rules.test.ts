// What the manual promises to a game that writes its own `save`, `moves` and `bots`.
import { expect } from '@open-wc/testing';
import * as v from 'valibot';
import { bridge, connect } from '../../channels/index.js';
import { defineGame, verifyWith } from '../../kit/rules.js';
import { createDebris, createUno } from '../../models/index.js';
import { tap } from '../support/channel.js';
import { controlledClock, until } from '../support/clock.js';
import { TWO_PEOPLE } from '../support/played.js';

const time = controlledClock({ date: true });
const undos = [];
afterEach(() => undos.splice(0).forEach((undo) => undo()));

const seat = v.number();
const add = (seat = 0) => ({ type: 'add', seat });
const tally = (rules?) =>
  defineGame({
    name: 'tally',
    intents: { add: { seat } },
    setup: () => ({ seats: [], ms: 0 }),
    apply: (state, { seat }) => void state.seats.push(seat),
    view: ({ seats, ms }) => ({ seats: [...seats], ms }),
    result: ({ seats }) => (seats.length < 4 ? null : { score: 4 }),
    save: { open: ({ seats, ms }) => ({ seats, ms }) },
    ...rules,
  });
const clock = { advance: (state, ms) => void (state.ms += ms), wakeInMs: () => 100 };

function host(model, options?) {
  const line = tap(new EventTarget(), model.game);
  undos.push(connect(model, line.channel, options));
  return line;
}

describe('A daily game that is not stored', () => {
  beforeEach(() => time.setDate('2030-03-02T12:00'));

  it('goes on past midnight, and only one that has not begun moves on', () => {
    const [begun, fresh] = [0, 1].map(() => host(tally().create({ daily: true })));
    begun.send(add());
    time.setDate('2030-03-03T12:00');
    for (const line of [begun, fresh]) line.send({ type: 'save' });
    expect([begun.state.seats, begun.status.daily.day]).to.eql([[0], '2030-03-02']);
    expect(fresh.status.daily.day).to.equal('2030-03-03');
  });

  it('keeps a save that is loaded into it', () => {
    const other = tally().create();
    other.send(add(1));
    const line = host(tally().create({ daily: true }));
    line.send({ type: 'load', save: other.save() });
    expect(line.state.seats).to.eql([1]);
  });
});

describe('A game with a clock', () => {
  it('has a replay, though time passes before it is worth storing', () => {
    const game = tally({
      clock,
      intents: { add: { seat }, start: {} },
      apply(state, { type, seat }, begin) {
        if (type === 'add') return void state.seats.push(seat);
        begin({});
        Object.assign(state, { seats: [], ms: 0 });
      },
      replay: { opening: () => [{ type: 'start' }] },
      storage: { isUnfinished: ({ seats }) => seats.length > 0 && seats.length < 4 },
    });
    const model = game.create();
    model.send({ type: 'start' });
    model.advance(500);
    for (let count = 0; count < 4; count++) model.send(add());
    expect(verifyWith([game], model.replay()).ok).to.be.true;
  });

  const withBots = (seats, delayMs, rules) =>
    tally({
      clock,
      moves: ['add'],
      bots: {
        create: () => null,
        turns: (state) =>
          state.seats.length < 4
            ? seats.map((seat) => ({ seat, name: 'Bot', level: 'easy', seed: 1, delayMs }))
            : [],
      },
      ...rules,
    }).create();

  it('lets the first of its bots move, if that has a move', async () => {
    const line = host(withBots([1, 2], 10), {
      bots:
        (_, { seat }) =>
        () =>
          add(seat),
    });
    await time.tickAsync(500);
    expect(line.state.seats).to.eql([1, 1, 1, 1]);
  });

  it('shows a bot the game as it is when its move is due', async () => {
    const seen = [];
    const bots = () => (view) => (seen.push(view.ms), add(1));
    host(withBots([1], 450), { bots });
    await time.tickAsync(500);
    expect(seen).to.eql([400]);
  });

  it('drops a move that a slow bot chose before a person moved', async () => {
    const seen = [];
    const bots = () => async (view) => {
      await new Promise((resolve) => setTimeout(resolve, 200));
      return (seen.push(view.seats.length), add(1));
    };
    const line = host(withBots([1], 0), { bots });
    await time.tickAsync(100);
    line.send(add(0));
    await time.tickAsync(250);
    expect([seen, line.state.seats]).to.eql([
      [0, 1],
      [0, 1],
    ]);
  });
});

describe('A bad save', () => {
  it('leaves the very state that there was', () => {
    const model = tally().create();
    const { state } = model.match();
    expect(model.send({ type: 'load', save: 'junk' }).ok).to.be.false;
    expect(model.match().state).to.equal(state);
  });
});

describe("A seat's bridge, given only the name of a game with no `moves`", () => {
  it("lets in the game's own intents for that seat, and not the kit's `start`", async () => {
    const near = host(tally().create());
    const far = tap(new EventTarget(), 'tally');
    const { port1, port2 } = new MessageChannel();
    undos.push(bridge(near.channel, port1, { game: 'tally', side: 'model', seat: 1 }));
    undos.push(bridge(far.channel, port2, { game: 'tally', side: 'view' }));
    [add(1), add(0), { type: 'start', seat: 1 }].forEach(far.send);
    await until(() => far.heard.refused.length === 2);
    expect(near.state.seats).to.eql([1]);
  });
});

describe('Our games', () => {
  it('do not throw an Uno match away for `start`', () => {
    const model = createUno({ players: TWO_PEOPLE });
    expect(model.send({ type: 'start' }).error.code).to.equal('wrong-phase');
  });

  it("show a seed's demonstration of Debris as the release did", () => {
    const model = createDebris({ seed: 4, attract: true });
    model.advance(20_000);
    expect(model.view().score).to.equal(490);
  });
});
