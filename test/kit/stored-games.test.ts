import { expect } from '@open-wc/testing';
import { connect } from '../../channels/index.js';
import { createUno } from '../../models/uno/uno.js';
import { allMoves, people, reopen } from '../models/uno/table.js';

function createStore() {
  const values = new Map();
  const keys = () => [...values.keys()];
  const isAside = (key) => key.includes(':unreadable-');
  const store = {
    values,
    full: () => false,
    matches: () =>
      keys().filter((key) => /^uno:match-\d+$/.test(key) && values.get(key) !== 'null'),
    setAside: () => keys().flatMap((key) => (isAside(key) ? values.get(key) : [])),
    get: (key) => values.get(key),
    set(key, value) {
      if (store.full(key)) throw new Error('full');
      values.set(key, value);
    },
  };
  return store;
}

describe('Stored Uno matches', () => {
  const players = people(2);
  const lastCard = {
    position: { hands: [['red-1', 'red-2'], ['red-3']], top: 'red-5' },
    target: 0,
  };
  let store;
  const connections = [];
  beforeEach(() => (store = createStore()));
  afterEach(() => connections.splice(0).forEach((disconnect) => disconnect()));

  /** A page that has just loaded. */
  function open(options?, model = createUno(options)) {
    const channel = new EventTarget();
    channel.addEventListener('uno-status', ({ detail }) => (status = detail));
    channel.addEventListener('uno-refused', ({ detail }) => (refusal = detail.error));
    let status, refusal;
    connections.push(connect(model, channel, { store }));
    const page = {
      model,
      status: () => status,
      canContinue: () => status.canContinue,
      view: () => model.view(0),
      send(type, fields?) {
        channel.dispatchEvent(new CustomEvent('uno-intent', { detail: { type, ...fields } }));
        expect(refusal).to.be.undefined;
        return page;
      },
      move(index = 0) {
        const move = allMoves(model).at(index);
        return page.send(move.type, move);
      },
    };
    return page;
  }
  const stored = () => store.matches().map((key) => reopen(store.values.get(key)).view(0));

  it('are not written by a recall', () => {
    expect(open().canContinue()).to.be.false;
    open({ players });
    expect(store.values.size).to.equal(0);
  });

  it('follow every move, and are offered on the menu after a reload', () => {
    const before = open().send('new-match', { options: { players } });
    for (let move = 0; move < 5; move++) {
      before.move();
      const after = open();
      expect([after.view().phase, after.canContinue()]).to.eql(['menu', true]);
      expect(after.send('continue').view()).to.eql(before.view());
    }
    expect(store.matches()).to.have.length(1);
  });

  it('stay one match through reloads, and through Leave', () => {
    open({ players }).move();
    open({ players }).move().send('leave');
    const last = open({ players }).move();
    expect(stored()).to.eql([last.view()]);
  });

  it('are resumed at once by a model with the same options, and by no other', () => {
    const before = open({ players, seed: 7 }).move();
    open({ players: people(3) }).move();
    expect(open({ players, seed: '7', rules: 'classic' }).view()).to.eql(before.view());
    for (const other of [{ seed: 8 }, { rules: 'house-1' }, { target: 0 }, lastCard]) {
      const options = { players, seed: 7, ...other };
      expect(open(options).view()).to.eql(createUno(options).view(0));
    }
  });

  it('are resumed by the model on which people set up another match', () => {
    const before = open({ players }).send('new-match', { options: { players: people(5) } });
    expect(open({ players }).view()).to.eql(before.view());
  });

  it('do not replace a game that has begun, or one from a save', () => {
    open({ players }).move();
    const begun = createUno({ players });
    begun.send(allMoves(begun)[0]);
    for (const model of [begun, reopen(createUno({ players }).save())]) {
      const before = model.view(0);
      expect(open(null, model).view()).to.eql(before);
    }
  });

  it('fork when two tabs play on from one', () => {
    const first = open({ players, seed: 1 }).move();
    const second = open({ players, seed: 1 });
    for (let move = 0; move < 3; move++) {
      second.move(0);
      first.move(-1);
    }
    expect(first.view()).not.to.eql(second.view());
    expect(stored()).to.have.deep.members([first.view(), second.view()]);
    expect(open({ players, seed: 1 }).view()).to.eql(first.view());
  });

  it('come back with their next move, after another tab has discarded them', () => {
    const first = open().send('new-match');
    const second = open().send('continue').send('new-match');
    first.move();
    expect(stored()).to.have.deep.members([first.view(), second.view()]);
  });

  it('survive the end of a copy that was left behind', () => {
    const first = open(lastCard).send('draw', { seat: 0 }).send('pass', { seat: 0 });
    const second = open(lastCard);
    first.send('draw', { seat: 1 });
    second.send('play', { seat: 1, card: 'red-3' });
    expect(stored()).to.eql([first.view()]);
  });

  it('are dropped when finished, or replaced by their own model', () => {
    const page = open().send('new-match').send('new-match', { options: lastCard }).move();
    expect(stored()).to.eql([page.view()]);
    expect(page.send('play', { seat: 1, card: 'red-3' }).view().phase).to.equal('match-over');
    expect(store.matches()).to.eql([]);
    expect(open().canContinue()).to.be.false;
  });

  it('stay discarded after a reload, once the next match is over', () => {
    open().send('new-match').move();
    const page = open().send('new-match', { options: lastCard }).move();
    page.send('play', { seat: 1, card: 'red-3' });
    expect(open().canContinue()).to.be.false;
  });

  it('are still listed when another entry of the index is damaged', () => {
    const good = open({ players, seed: 1 }).move();
    const index = JSON.stringify([{ id: 7 }, ...JSON.parse(store.get('uno:matches'))]);
    store.set('uno:matches', index);
    const page = open().send('continue');
    expect(page.view()).to.eql(good.view());
    page.move();
    expect(store.setAside()).to.eql([index]);
  });

  it('include one that was loaded from a file', () => {
    const page = open().send('load', { save: createUno({ players }).save() });
    expect(open().send('continue').view()).to.eql(page.view());
  });

  it('are at most twenty, and a live one that was dropped comes back with its next move', () => {
    const pages = Array.from({ length: 22 }, (_, seed) => open({ players, seed }).move());
    expect(stored()).to.eql(pages.slice(2).map((page) => page.view()));
    expect(pages.filter((page) => page.status().droppedOldest)).to.eql(pages.slice(20));
    pages[0].move();
    expect(stored()).to.have.length(20).and.deep.include(pages[0].view());
  });

  it('are passed over when unreadable, and set aside before they are removed', () => {
    const good = open({ players, seed: 'good' }).move();
    open({ players, seed: 'bad' }).move();
    store.values.set(store.matches()[1], '{"cut');
    expect(open().send('continue').view()).to.eql(good.view());
    for (let seed = 0; seed < 20; seed++) open({ players, seed }).move();
    expect(store.setAside()).to.eql(['{"cut']);
  });

  it('set aside an index or a set-up that cannot be read', () => {
    store.values.set('uno:matches', '{"newer":1}').set('uno:setup', '[]');
    open().send('new-match');
    expect(store.setAside()).to.have.members(['{"newer":1}', '[]']);
  });

  it('leave no pile of copies while the index cannot be written', () => {
    const page = open({ players });
    store.full = (key) => key === 'uno:matches';
    for (let move = 0; move < 3; move++) expect(page.move().status().saving).to.be.false;
    store.full = () => false;
    page.move();
    expect(stored()).to.eql([page.view()]);
  });

  it('remember the last set-up, until the page changes its options', () => {
    const setup = { players, rules: 'house-2', swapCards: 0, target: 100 };
    open().send('new-match', { options: setup });
    expect(open().view().setup).to.eql(setup);
    expect(open({ rules: 'house-3' }).view().setup.rules).to.equal('house-3');
  });
});
