import { expect } from '@open-wc/testing';
import { connect } from '../../channels/index.js';
import { createSimon, createUno, createUnoBot } from '../../models/index.js';
import { tap } from '../support/channel.js';
import { controlledClock } from '../support/clock.js';

const KEY = 'simon:scores:message-5';

const slowly = (store) => ({
  get: async (key) => store.get(key),
  set: async (key, value) => store.set(key, value),
});

describe('connect’s store', () => {
  const clock = controlledClock();

  function host(model, store) {
    const line = tap(new EventTarget(), model.game);
    connect(model, line.channel, { store, bots: createUnoBot });
    return line;
  }

  /** "5" is five dots. */
  const simon = (store) => host(createSimon({ message: '5' }), store);

  function score(line, points) {
    line.send({ type: 'start' });
    while (line.state.phase !== 'lost') {
      clock.tick(9000);
      line.send({ type: 'press', pad: line.state.round > points ? 'blue' : 'red' });
    }
  }

  it('keeps the last and best scores, and writes nothing before a person plays', () => {
    const store = new Map();
    const line = simon(store);
    expect(line.status).to.include({ last: null, best: null, saving: true, error: null });
    expect(store.size).to.equal(0);
    score(line, 3);
    score(line, 1);
    expect(simon(store).status).to.include({ last: 1, best: 3 });
    expect(store.get(KEY)).to.equal('{"version":1,"last":1,"best":3}');
  });

  it('keeps scores apart by the options that change them', () => {
    const store = new Map();
    score(simon(store), 3);
    expect(host(createSimon({ mode: 'classic' }), store).status.best).to.equal(null);
  });

  it('never lowers a best that another tab has set', () => {
    const store = new Map();
    const [here, there] = [simon(store), simon(store)];
    score(there, 4);
    score(here, 2);
    expect(here.status).to.include({ last: 2, best: 4 });
    expect(simon(store).status).to.include({ last: 2, best: 4 });
  });

  it('may be asynchronous', async () => {
    const store = new Map([[KEY, '{"version":1,"last":4,"best":4}']]);
    const line = simon(slowly(store));
    score(line, 2);
    await clock.tickAsync(0);
    expect(line.status).to.include({ last: 2, best: 4 });
    expect(simon(store).status).to.include({ last: 2, best: 4 });
  });

  it('holds back intents until an asynchronous store has given up its match', async () => {
    const store = new Map();
    const options = { players: [{ name: 'A' }, { name: 'B' }] };
    const first = host(createUno(options), store);
    const move = first.heard.state.find(({ legal }) => legal.length).legal.at(-1);
    first.send(move);
    const second = host(createUno(), slowly(store));
    second.send({ type: 'continue' });
    await clock.tickAsync(0);
    expect(second.heard.refused).to.be.empty;
    expect(second.state).to.deep.equal(first.state);
  });

  it('sets aside each value that it cannot read', () => {
    const store = new Map();
    const values = ['{oops', '{"version":2,"best":"many"}'];
    for (const value of values) {
      store.set(KEY, value);
      const line = simon(store);
      expect(store.get(KEY)).to.equal(value);
      score(line, 1);
    }
    expect([1, 2].map((copy) => store.get(`${KEY}:unreadable-${copy}`))).to.deep.equal(values);
    expect(simon(store).status.best).to.equal(1);
  });

  for (const [name, wrap] of Object.entries({ throws: (store) => store, rejects: slowly })) {
    it(`says that it is not saving while the store ${name}, and plays on`, async () => {
      let full = true;
      const set = () => {
        if (full) throw new Error('It is full.');
      };
      const line = simon(wrap({ get: () => null, set }));
      score(line, 2);
      await clock.tickAsync(0);
      expect(line.status).to.include({ saving: false, best: 2 });
      expect(line.status.error.code).to.equal('storage-unavailable');
      expect(line.status.error.message).to.include('It is full.');
      full = false;
      score(line, 1);
      await clock.tickAsync(0);
      expect(line.status).to.include({ saving: true, error: null, best: 2 });
    });
  }

  it('is not written to by bots alone', () => {
    const store = new Map();
    const players = ['A', 'B'].map((name) => ({ name, bot: 'easy' }));
    const line = host(createUno({ players, seed: 1, target: 0 }), store);
    clock.tick(3_600_000);
    expect(line.heard.over).to.have.length(1);
    expect(store.size).to.equal(0);
  });
});
