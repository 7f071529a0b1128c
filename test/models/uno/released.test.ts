import { expect } from '@open-wc/testing';
import { connect } from '../../../channels/index.js';
import { createUno, createUnoBot, verify } from '../../../models/index.js';
import { digestOfGame } from '../../fixtures/uno/transcript.mjs';
import { allMoves, fetchFixture } from './table.js';

const games = JSON.parse(await fetchFixture('released-games'));
const released = JSON.parse(await fetchFixture('v1-store'));
const replays = JSON.parse(await fetchFixture('replays'));

describe('The four rule sets', () => {
  for (const { digest, ...game } of games) {
    it(`play as release 1.0.0 did, bots too: ${game.rules} for ${game.seats}`, async () => {
      expect(await digestOfGame({ createUno, createUnoBot }, game)).to.equal(digest);
    });
  }
});

describe('What release 1.0.0 stored of Uno', () => {
  let values, disconnect;
  beforeEach(() => (values = new Map(Object.entries(released.values))));
  afterEach(() => disconnect());

  function open(options) {
    const model = createUno(options);
    const channel = new EventTarget();
    const page = {
      model,
      status: null,
      send: (detail) => channel.dispatchEvent(new CustomEvent('uno-intent', { detail })),
    };
    channel.addEventListener('uno-status', ({ detail }) => (page.status = detail));
    disconnect = connect(model, channel, { store: values });
    return page;
  }
  const optionTexts = () =>
    JSON.parse(values.get('uno:matches'))
      .map((entry) => entry.dealtWith + entry.playedOn)
      .sort();

  for (const { options, hand, top, names } of released.pages) {
    it(`goes on under the same texts, on a page with ${Object.keys(options).join() || 'a menu'}`, () => {
      const before = optionTexts();
      const { model, send } = open(options);
      send({ type: 'continue' });
      expect(model.view(0)).to.deep.include({ hand, top });
      expect(model.view().players.map(({ name }) => name)).to.eql(names);
      send(allMoves(model)[0]);
      expect(values.get('uno:matches')).not.to.equal(released.values['uno:matches']);
      expect(optionTexts()).to.eql(before);
    });
  }

  it('is written with the same texts when the same matches are dealt now', () => {
    const before = optionTexts();
    values.clear();
    for (const { options } of released.pages.slice(0, 2)) {
      const { model, send } = open(options);
      send(allMoves(model)[0]);
      disconnect();
    }
    expect(before).to.include.members(optionTexts());
    expect(optionTexts()).to.have.length(2);
  });

  it('lets people play again under names that would now be refused', () => {
    const { model, send } = open({});
    send({ type: 'new-match', options: model.view().setup });
    expect(model.view().players.map(({ name }) => name)).to.eql(released.pages[2].names);
  });

  it('has its scores found', () => {
    expect(open({ target: 0, players: [{ name: 'A' }, { name: 'B' }] }).status.best).to.equal(50);
  });
});

describe('A recorded Uno match', () => {
  for (const { replay, result } of replays) {
    it(`still gives its result: ${replay.options.seed}`, () => {
      expect(verify(replay)).to.deep.include({ ok: true, result });
    });
  }
});
