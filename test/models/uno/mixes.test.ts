import { expect } from '@open-wc/testing';
import { connect, UNO_MIXES } from '../../../channels/index.js';
import { createUno, verify } from '../../../models/index.js';
import { playUno } from '../../support/played.js';
import { drive, people } from './table.js';

const newMatch = (options) => ({ type: 'new-match', options });

describe('An Uno mix', () => {
  it('starts from its rule set, and keeps in the set-up only what was named', () => {
    const { house, setup } = createUno({ rules: 'house-2', forcedPlay: false, mercy: null }).view();
    expect(house).to.eql({
      handSize: 7,
      forcedPlay: false,
      drawUntilPlayable: true,
      chains: 'any',
      stacking: 'off',
      deflect: false,
      wildDraw4: 'free',
      sevenZero: false,
      jumpIn: false,
      unoPenalty: 2,
      numberFinish: false,
      mercy: 0,
      teams: false,
    });
    expect(setup).to.have.all.keys('players', 'rules', 'swapCards', 'target', 'forcedPlay');
  });

  it('is kept by a new match, unless that names its rules', () => {
    const game = drive(createUno({ jumpIn: true, handSize: 5 }));
    expect(game.accepts(newMatch({ handSize: 3 })).view().setup).to.include({
      jumpIn: true,
      handSize: 3,
    });
    const { setup } = game.accepts(newMatch({ rules: 'classic', mercy: 20 })).view();
    expect(setup).to.have.all.keys('players', 'rules', 'swapCards', 'target', 'mercy');
  });

  for (const [options, ...names] of [
    [{ chains: 'any', stacking: 'up' }, 'chains', 'stacking'],
    [{ rules: 'house-2', stacking: 'draw2' }, 'chains', 'stacking'],
    [{ deflect: true }, 'deflect', 'stacking'],
    [{ rules: 'house-3', deflect: true }, 'deflect', 'stacking'],
    [{ teams: true, mercy: 15 }, 'teams', 'mercy'],
    [{ teams: true, players: people(2) }, 'teams', 'players'],
    [{ teams: true, players: people(5) }, 'teams', 'players'],
    [{ handSize: 12, players: people(8) }, 'handSize', 'players'],
  ]) {
    it(`is refused by both names, and the match stays: ${JSON.stringify(options).slice(0, 50)}`, () => {
      expect(() => createUno(options)).to.throw(new RegExp(`^"${names[0]}" .*"${names[1]}"`));
      drive(createUno({ players: people(4) })).refuses('bad-option', newMatch(options));
    });
  }

  it('has scores of its own, however it is spelt', () => {
    const key = (options) => createUno(options).scoreKey();
    expect(key({ rules: 'house-1' })).to.equal('house-1-4-1-500');
    expect(key({ forcedPlay: true, drawUntilPlayable: true, mercy: 0 })).to.equal(
      'house-1-4-1-500',
    );
    expect(key({ rules: 'house-3', jumpIn: true })).to.equal(
      key({ jumpIn: true, stacking: 'turns' }),
    );
    const mixes = [...Object.values(UNO_MIXES), { mercy: 15 }, { mercy: 16 }];
    expect(new Set(mixes.map(key)).size).to.equal(8);
  });

  it('is what the menu opens on after a reload, also once its match is over', () => {
    const store = new Map();
    const channel = new EventTarget();
    const send = (detail) => channel.dispatchEvent(new CustomEvent('uno-intent', { detail }));
    const [model, reloaded] = [createUno(), createUno()];
    const disconnect = connect(model, channel, { store });
    const setup = { ...UNO_MIXES.party, players: people(2), swapCards: 1, target: 0 };
    send(newMatch(setup));
    playUno(model, { send });
    disconnect();
    connect(reloaded, channel, { store })();
    expect(reloaded.view()).to.deep.include({ phase: 'menu', setup });
  });

  for (const [name, mix] of Object.entries(UNO_MIXES)) {
    it(`records a match of several rounds that verifies, pauses and all: ${name}`, () => {
      const game = drive(createUno({ players: people(2), jumpIn: true }));
      game.accepts(newMatch({ ...mix, players: people(3), target: 200 }));
      playUno(game.model, { moves: 5 });
      for (const type of ['pause', 'leave', 'continue', 'pause']) game.accepts({ type });
      const model = playUno(game.model);
      const { options, result } = verify(model.replay());
      expect(result).to.eql(model.result());
      expect(options).to.include(mix);
    });
  }
});
