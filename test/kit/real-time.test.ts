import { expect } from '@open-wc/testing';
import { stringify } from 'devalue';
import { Engine } from '../../kit/match/engine.js';
import { checksum } from '../../kit/real-time/checksum.js';
import { Decoder, Encoder } from '../../kit/real-time/codebook.js';
import { OwnInputs } from '../../kit/real-time/own-inputs.js';
import { Pace } from '../../kit/real-time/pace.js';
import { Prediction } from '../../kit/real-time/prediction.js';
import { Smoother } from '../../kit/real-time/smoother.js';
import { Ticks } from '../../kit/real-time/ticks.js';
import { checkPrediction } from '../../kit/rules/check-prediction.js';
import * as kit from '../../kit/rules.js';
import { debris } from '../../models/debris/debris.js';
import { checksumsOf } from '../support/checksums.mjs';
import { controlledClock } from '../support/clock.js';
import { checksumsInNode } from '../support/commands.js';
import { race } from '../support/real-time-games.mjs';

const { createRandom, defineGame, everyTick, nextBelow, wholeNumber } = kit;

// CI runs this in Chromium, Firefox and WebKit.
it('This browser computes the checksums that Node does', async () => {
  const sums = checksumsOf({ ...kit, debris, Engine, Ticks, checksum }, 'engines');
  expect(new Set(sums).size).to.equal(120);
  expect(await checksumsInNode('engines')).to.deep.equal(sums);
});

describe('Ticks', () => {
  it('play the same game, however early each input is heard of', () => {
    const random = createRandom('early');
    const players = [{ name: 'Ann' }, { name: 'Bo' }];
    const inputs = Array.from({ length: 300 }, (_, index) => ({
      tick: index >> 1,
      intent: { type: 'run', seat: nextBelow(random, 2), speed: nextBelow(random, 5) },
    }));
    const ends = [0, 1, 7, 200].map((lead) => {
      const ticks = new Ticks(new Engine(race(kit).create({ players })));
      for (const waiting = [...inputs]; ticks.tick < 160; ticks.step()) {
        while (waiting[0]?.tick <= ticks.tick + lead) ticks.add(waiting.shift());
      }
      return ticks.state;
    });
    expect(ends[0].tick).to.equal(160);
    expect(ends[0].runners[0].changes + ends[0].runners[1].changes).to.equal(300);
    for (const end of ends) expect(end).to.deep.equal(ends[0]);
  });

  it('have a checksum that sees into a Set', () => {
    expect(checksum({ seen: new Set([1]) })).to.not.equal(checksum({ seen: new Set([2]) }));
  });
});

describe('A prediction', () => {
  const players = [{ name: 'Ann' }, { name: 'Bo' }];
  const run = (seat, speed) => ({ type: 'run', seat, speed });

  /** Ann's, ten ticks ahead of the server. */
  function predict() {
    const [game, own] = [race(kit), new OwnInputs(() => {})];
    const prediction = new Prediction(game, { players }, 0, own, () => {});
    const state = stringify(game.create({ players }).match().state);
    prediction.load({ tick: 0, state, inputs: [] });
    const showAt = (tick) =>
      prediction.runTo(tick, (at) => own.take(at)) ? prediction.states()[1][1] : undefined;
    showAt(10);
    return { prediction, own, showAt };
  }

  it('shows the seat’s input in the next tick, and nothing changes when it is confirmed', () => {
    const { prediction, own, showAt } = predict();
    own.add(run(0, 2));
    expect(showAt(11).runners[0].x).to.equal(2.5);
    expect(prediction.confirm([8, [2, 0, run(0, 2)]])).to.equal('in-step');
    expect([showAt(11), showAt(12).runners[0].x]).to.deep.equal([undefined, 4.5]);
  });

  it('plays again from another’s input, and lets the runner glide to its place', () => {
    const { prediction, showAt } = predict();
    prediction.confirm([2, [-2, 0, run(1, 5)]]);
    // Fifty behind, of which a fifth is made up.
    expect(showAt(11).runners[1].x).to.equal(55.5 - 40);
    expect(showAt(45).runners[1].x).to.be.closeTo(225.5, 0.1);
  });

  it('stands still without news, holds an ending back, and knows a lost input and a drift', () => {
    const { prediction, own, showAt } = predict();
    expect(showAt(500).tick).to.equal(45);
    expect(prediction.confirm([6, 12345])).to.equal('drifted');
    own.add({ type: 'finish', seat: 0 });
    expect(showAt(46)).to.equal(undefined);
    expect(prediction.states()[0][1].winner).to.equal(null);
    expect(prediction.confirm([75])).to.equal('in-step');
    expect(prediction.confirm([76])).to.equal('input-lost');
  });
});

describe('everyTick', () => {
  it('ticks 60 times a second, however the time is cut, and stops with the game', () => {
    const { advance, wakeInMs } = everyTick(
      (state) => state.ticks++,
      ({ ticks }) => ticks < 100,
    );
    const [whole, cut] = [0, 1].map(() => ({ clock: 0, ticks: 0 }));
    advance(whole, 1010);
    for (let count = 0; count < 202; count++) advance(cut, 5);
    expect([cut, whole.ticks, wakeInMs(whole)]).to.deep.equal([whole, 60, 7]);
    advance(whole, 5000);
    expect([whole.ticks, wakeInMs(whole), advance(whole, 20)]).to.deep.equal([100, null, false]);
  });
});

describe('Intents on the wire', () => {
  it('travel whole once, and survive a full or a forgotten codebook', () => {
    const random = createRandom('codes');
    const [encoder, decoder] = [new Encoder(), new Decoder()];
    let short = 0;
    for (let count = 0; count < 2000; count++) {
      if (count === 1234) encoder.forget();
      const intent = { type: 'aim', y: nextBelow(random, 130) };
      const coded = JSON.parse(JSON.stringify(encoder.encode(intent)));
      if (coded.length === 1) short++;
      expect(decoder.decode(coded)).to.deep.equal(intent);
    }
    expect(short).to.be.above(500);
  });

  describe('that have to wait', () => {
    const clock = controlledClock();
    const [aim, fire] = [(y) => ({ type: 'aim', y }), { type: 'fire' }];
    let dropped, own;
    const add = (intents) => intents.forEach((intent) => own.add(intent));
    const drain = () =>
      Array.from({ length: 20 }, (_, tick) => own.take(tick)?.intent ?? []).flat();
    beforeEach(() => {
      dropped = [];
      own = new OwnInputs((intent) => dropped.push(intent));
    });

    it('all count, up to ten, and then the oldest makes way', () => {
      const aims = Array.from({ length: 11 }, (_, y) => aim(y));
      add([fire, ...aims]);
      expect([dropped, drain()]).to.deep.equal([aims.slice(0, 2), [fire, ...aims.slice(2)]]);
    });

    it('come down to the last of each type after a stall', () => {
      add([aim(1), fire, aim(2), aim(3)]);
      clock.tick(600);
      expect([drain(), dropped]).to.deep.equal([
        [fire, aim(3)],
        [aim(1), aim(2)],
      ]);
    });

    it('are sent again after a snapshot only if the server lacks the last of their type', () => {
      add([fire, aim(2), aim(3)]);
      drain();
      own.restart([fire, aim(2)].map((intent) => JSON.stringify(intent)));
      expect(drain()).to.deep.equal([aim(3)]);
    });
  });
});

describe('A client’s pace', () => {
  const clock = controlledClock();

  it('leads by the slow trips, but not by one freak, and is mended without a jolt', () => {
    const pace = new Pace();
    const answer = (tripMs, run = 1) => {
      const at = performance.now();
      pace.heard({ at, ms: at + 5000 + tripMs, run });
    };
    const lead = (ms) => ms - performance.now() - 5000;
    expect(pace.steer(0, 16)).to.equal(undefined);
    [70, 90, 900, 80].forEach((tripMs) => answer(tripMs));
    let ms = pace.steer(-Infinity, 0);
    expect(lead(ms)).to.equal(110);

    answer(40, 2);
    for (let frame = 0; frame < 100; frame++) {
      clock.tick(16);
      const next = pace.steer(ms, 16);
      expect(next - ms).to.be.within(15, 16.001);
      ms = next;
    }
    expect(lead(ms)).to.be.within(60, 68);
  });
});

describe('A correction', () => {
  /** What is shown at once, and a second later. */
  function correct(before, after, { fields, wrap } = {}) {
    const smoother = new Smoother(fields);
    smoother.show(before, 1, wrap);
    smoother.correct(after, wrap);
    const first = smoother.show(after, 1, wrap);
    expect(smoother.show(after, 70, wrap)).to.deep.equal(after);
    return first;
  }

  it('glides, and leaves the view and its other fields as they are', () => {
    const after = { ball: { x: 10.5, speed: 3 } };
    expect(correct({ ball: { x: 0.5, speed: 1 } }, after).ball).to.deep.equal({ x: 2.5, speed: 3 });
    expect(after.ball.x).to.equal(10.5);
  });

  it('goes the short way round an edge and a full turn, and does not glide across the field', () => {
    const wrap = { x: 100, y: 100 };
    const { x, y, angle } = correct(
      { x: 99.5, y: 0.5, angle: 6.2 },
      { x: 9.5, y: 50.5, angle: 0.1 },
      { wrap },
    );
    expect([x, y]).to.deep.equal([1.5, 50.5]);
    expect(angle).to.be.within(-0.1, 0);
  });

  it('follows an item by its id, and leaves a list without ids that has changed', () => {
    const [one, other] = [
      { id: 1, x: 0.5 },
      { id: 2, x: 20.5 },
    ];
    expect(correct({ all: [one, other] }, { all: [{ id: 2, x: 30.5 }] }).all[0].x).to.equal(22.5);
    expect(correct({ all: [{ x: 0.5 }, { x: 9.5 }] }, { all: [{ x: 9.5 }] }).all[0].x).to.equal(
      9.5,
    );
  });

  it('keeps the cells of a grid whole, unless their field is named', () => {
    const [before, after] = [0, 10].map((x) => ({ head: { x }, food: { x } }));
    expect(correct(before, after)).to.deep.equal(after);
    expect(correct(before, after, { fields: ['head'] })).to.deep.equal({
      head: { x: 2 },
      food: { x: 10 },
    });
  });
});

describe('A game that asks for prediction', () => {
  const rules = {
    name: 'snap',
    players: { min: 2, max: 2 },
    intents: { snap: { seat: wholeNumber(0, 1) } },
    setup: () => ({ ms: 0, turn: 0, hands: [[3], [5]] }),
    apply() {},
    clock: { advance: (state, ms) => void (state.ms += ms), wakeInMs: () => 16 },
    view: (state) => structuredClone(state),
    result: () => null,
    online: { predict: true },
  };
  const defining = (changes) => () => defineGame({ ...rules, ...changes });
  const ownHand = ({ hands }, seat) => ({
    sizes: hands.map(({ length }) => length),
    hand: hands[seat],
  });

  it('needs a clock, and no rule that is about turns', () => {
    expect(defining({ clock: undefined })).to.throw('"online.predict" needs a "clock"');
    expect(defining({ online: { predict: true, grace: () => null } })).to.throw('"online.grace"');
  });

  it('is refused if it has a secret, which the error names', () => {
    const named =
      /"online.predict" .* secret: seat 0 sees state.hands.0.0, and the public does not/;
    expect(defining({ view: ownHand })).to.throw(named);
    expect(defining({ redeal() {} })).to.throw(/secret: "redeal"/);
  });

  it('is refused if the secret is yet to come, or is taken out of a copy', () => {
    expect(defining({ view: ownHand, setup: () => ({ ms: 0, hands: [[], []] }) })).to.throw(
      'secret',
    );
    const view = (state, seat) => ({
      ...state,
      picks: state.picks.map((pick, at) => (at === seat ? pick : null)),
    });
    expect(defining({ view, setup: () => ({ ms: 0, picks: [null, null] }) })).to.throw(
      'state.picks.0',
    );
  });

  const secrets = {
    'state.hands.0.0': [{ hands: new Map([[0, [3]]]) }, ({ hands }, seat) => hands.get(seat)],
    'state.roles.0': [
      { roles: ['crew', 'traitor'] },
      ({ roles }, seat) => roles[seat] === 'traitor',
    ],
    'state.traitor': [{ traitor: 1 }, ({ traitor }, seat) => traitor === seat],
  };
  for (const [path, [fields, own]] of Object.entries(secrets)) {
    it(`is refused for a secret in ${path}, behind a large grid`, () => {
      const grid = Array.from({ length: 40 }, () => Array(30).fill(0));
      const setup = () => structuredClone({ ms: 0, grid, ...fields });
      const view = (state, seat) => ({ own: own(state, seat) });
      expect(defining({ setup, view })).to.throw(`sees ${path},`);
    });
  }

  it('is refused if its state or its view cannot be sent', () => {
    class Puck {}
    expect(defining({ setup: () => ({ ms: 0, all: [new Puck()] }) })).to.throw(
      'state.all.0 is a Puck',
    );
    expect(defining({ setup: () => ({ ms: 0, seen: new Set() }) })).to.throw('view.seen is a Set');
  });

  it('may tell each seat what follows from the public view', () => {
    const view = (state, seat) => ({
      ...state,
      own: state.hands[seat],
      isMyTurn: state.turn === seat,
    });
    expect(defining({ view })).to.not.throw();
    expect(() => checkPrediction(debris)).to.not.throw();
  });
});
