import { expect } from '@open-wc/testing';
import { connect } from '../../channels/index.js';
import { createDebris, createSimon, createUno } from '../../models/index.js';
import { allMoves, people } from '../models/uno/table.js';
import { tap } from '../support/channel.js';
import { controlledClock } from '../support/clock.js';

const clock = controlledClock();
const never = () => new Promise(() => {});
const undos = [];
let values;

beforeEach(() => (values = new Map()));
afterEach(() => undos.splice(0).forEach((undo) => undo()));

function host(model, store = values) {
  const line = tap(new EventTarget(), model.game);
  undos.push(connect(model, line.channel, { store }));
  return Object.assign(line, { model, move: (at = 0) => line.send(allMoves(model).at(at)) });
}

const uno = (seed = 1) => createUno({ players: people(2), seed });
const saves = () =>
  JSON.parse(values.get('uno:matches')).map(({ id }) => values.get(`uno:match-${id}`));
const tables = () =>
  saves().map((save) => {
    const model = createUno();
    model.send({ type: 'load', save });
    return model.view(0);
  });

function slowStore() {
  const later = (act) => new Promise((resolve) => setTimeout(() => resolve(act()), 30));
  return {
    get: (key) => later(() => values.get(key)),
    set: (key, value) => later(() => values.set(key, value)),
  };
}

describe('Two models on a slow store', () => {
  for (const [what, seeds] of Object.entries({ 'one match': [1, 1], 'two matches': [1, 2] })) {
    it(`lose no move of ${what}`, async () => {
      host(uno()).move();
      const store = slowStore();
      const lines = seeds.map((seed) => host(uno(seed), store));
      await clock.tickAsync(1000);
      for (let move = 0; move < 3; move++) {
        lines[0].move(0);
        await clock.tickAsync(20);
        lines[1].move(-1);
      }
      await clock.tickAsync(5000);
      expect(tables()).to.have.deep.members(lines.map(({ model }) => model.view(0)));
    });
  }
});

describe('A store', () => {
  it('whose get never settles holds the game up for three seconds, and is not said to save', async () => {
    const line = host(uno(), { get: never, set: never });
    await clock.tickAsync(3000);
    expect(line.state.phase).to.equal('playing');
    expect([line.status.saving, line.status.error.code]).to.eql([false, 'storage-unavailable']);
  });

  it('whose set never settles is not said to save', async () => {
    const line = host(uno(), { get: (key) => values.get(key), set: never });
    line.move();
    await clock.tickAsync(3000);
    expect(line.status.saving).to.be.false;
  });

  it('whose first get fails still gives the stored match', async () => {
    const before = host(uno());
    before.move();
    let calls = 0;
    const get = async (key) => (calls++ ? values.get(key) : Promise.reject(new Error('busy')));
    const line = host(uno(), { get, set: (key, value) => values.set(key, value) });
    await clock.tickAsync(100);
    expect(line.model.view(0)).to.eql(before.model.view(0));
    expect(line.status.saving).to.be.true;
  });

  it('that is slow takes a backlog of 20,000 changes, and ends on the last', async () => {
    const line = host(createDebris({ seed: 1 }), slowStore());
    line.send({ type: 'start' });
    for (let change = 0; change < 20_001; change++)
      line.send({ type: change % 2 ? 'resume' : 'pause' });
    await clock.tickAsync(2000);
    expect(line.status).to.include({ saving: true, error: null });
    expect(host(createDebris({ seed: 1 })).status.canContinue).to.be.true;
  });
});

describe('A best score', () => {
  function fly(line, points) {
    line.send({ type: 'start' });
    line.send({ type: 'controls', turn: 1, thrust: false, fire: true });
    while (line.state.score < points) clock.tick(100);
    return line.state.score;
  }

  it('is kept when the run is quit, or the page goes away', () => {
    const line = host(createDebris({ seed: 1 }));
    const first = fly(line, 1);
    line.send({ type: 'quit' });
    expect(host(createDebris()).status).to.include({ best: first, last: null });
    const second = fly(line, first + 1);
    dispatchEvent(new PageTransitionEvent('pagehide'));
    expect(host(createDebris()).status.best).to.equal(second);
  });

  it("is measured against another tab's", () => {
    const line = host(createDebris({ seed: 1 }));
    values.set('debris:scores:levels-10', '{"version":1,"last":280000,"best":280000}');
    fly(line, 1);
    expect(line.status).to.include({ best: 280000, toBeat: 280000 });
  });
});

describe('Intents sent from one listener', () => {
  it('are all answered up to the limit, and refused beyond it', () => {
    const model = createSimon();
    const channel = new EventTarget();
    const codes = { 'wrong-phase': 0, 'over-limit': 0 };
    const detail = { type: 'resume' };
    const send = () => channel.dispatchEvent(new CustomEvent('simon-intent', { detail }));
    channel.addEventListener('simon-refused', (event) => codes[event.detail.error.code]++);
    channel.addEventListener('simon-state', () => Array.from({ length: 250_002 }, send), {
      once: true,
    });
    undos.push(connect(model, channel));
    expect(codes).to.eql({ 'wrong-phase': 250_000, 'over-limit': 2 });
  }).timeout(60_000);
});
