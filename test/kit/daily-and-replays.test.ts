import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { connect } from '../../channels/index.js';
import { createDebris, createSimon, createUno, verify } from '../../models/index.js';
import { tap } from '../support/channel.js';
import { controlledClock } from '../support/clock.js';
import { playUno, TWO_PEOPLE } from '../support/played.js';

const clock = controlledClock({ date: true });
let store, disconnect;

beforeEach(() => (store = new Map()));
afterEach(() => disconnect?.());

/** A page that has just loaded, in place of the last. */
function reload(model) {
  disconnect?.();
  const line = tap(new EventTarget(), model.game);
  disconnect = connect(model, line.channel, { store });
  return Object.assign(line, { model });
}

const play = ({ model, send }, moves = Infinity) => playUno(model, { send, moves });

function expectReplayOfResult({ heard }) {
  const [{ replay, ...result }] = heard.over;
  expect(verify(replay).result).to.eql(result);
}

describe('A recording', () => {
  const uno = () => createUno({ players: TWO_PEOPLE, target: 0 });

  it('of Uno goes on across reloads, and comes with game-over', () => {
    play(reload(uno()), 3);
    play(reload(uno()), 3);
    const page = reload(uno());
    play(page);
    expectReplayOfResult(page);
  });

  it('of Debris goes on across a reload and Continue', () => {
    const before = reload(createDebris());
    before.send({ type: 'start' });
    before.send({ type: 'controls', turn: 1, thrust: true, fire: true });
    clock.tick(1500);
    const page = reload(createDebris());
    page.send({ type: 'continue' });
    page.send({ type: 'resume' });
    page.send({ type: 'controls', turn: 0.25, thrust: true, fire: false });
    while (!page.heard.over.length) clock.tick(1000);
    expectReplayOfResult(page);
  });

  it('that is damaged in the store costs the replay, and not the game', () => {
    const before = reload(uno());
    play(before, 3);
    for (const [key, text] of store) store.set(key, text.replace('"steps":[', '"steps":[7,'));
    const page = reload(uno());
    expect(page.model.view(0)).to.eql(before.model.view(0));
    play(page);
    expect(page.heard.over[0]).not.to.have.property('replay');
  });
});

describe('A replay that is padded with time', () => {
  const run = { format: 'arcade-elements-replay', version: 1, game: 'debris', rules: 1 };
  const options = { seed: '1', attract: true };
  const intents = [{ type: 'start' }, { type: 'quit' }];
  const errorOf = (steps) => verify({ ...run, options, intents, steps }).error;

  it('on the title screen is refused before that is played', () => {
    expect(errorOf([[2e7, 0]]).message).to.contain('time passes before it begins');
  });

  it('in a game that was given up is refused', () => {
    expect(
      errorOf([
        [0, 0],
        [1000, 1],
        [0, 0],
      ]).message,
    ).to.contain('begins another game');
  });
});

describe('A daily game', () => {
  const daily = () => createUno({ players: TWO_PEOPLE, target: 0, daily: true });
  const at = (time) => clock.setDate(time);
  const playOn = (day) => {
    at(`2030-03-${day}T12:00`);
    const page = reload(daily());
    play(page);
    return page;
  };

  it('is the same for everyone on a day of their own calendar, and another on the next', () => {
    at('2030-03-01T00:00');
    const early = daily().view(0).hand;
    at('2030-03-01T23:59');
    expect(daily().view(0).hand).to.eql(early);
    at('2030-03-02T00:00');
    expect(daily().view(0).hand).not.to.eql(early);
  });

  it('has a best for the day, and a streak that a missed day ends', () => {
    const first = playOn('01');
    expect(first.status).to.deep.include({ daily: { day: '2030-03-01', streak: 1 } });
    expect(first.heard.over[0].replay).to.include({ freshSeed: false });
    expectReplayOfResult(first);
    expect(playOn('02').status.daily.streak).to.equal(2);
    play(reload(daily()));
    expect(reload(daily()).status).to.deep.include({ daily: { day: '2030-03-02', streak: 2 } });
    at('2030-03-03T12:00');
    const waiting = reload(daily()).status;
    expect([waiting.best, waiting.daily.streak]).to.eql([null, 2]);
    expect(playOn('04').status.daily.streak).to.equal(1);
  });

  it('is not disturbed at midnight, nor by a reload after it', () => {
    at('2030-03-01T23:59');
    const before = reload(daily());
    play(before, 3);
    at('2030-03-02T00:01');
    const page = reload(daily());
    expect(page.model.view(0)).to.eql(before.model.view(0));
    play(page);
    expect(page.heard.over[0].replay.options.seed).to.equal('daily-2030-03-01');
    page.send({ type: 'new-match' });
    expect(page.status.daily).to.eql({ day: '2030-03-02', streak: 1 });
  });

  it('names on its title the day that Start plays, also if it was left open overnight', () => {
    at('2030-03-01T23:59');
    const page = reload(createSimon({ daily: true }));
    clock.tick(61_000);
    expect(page.status.daily).to.eql({ day: '2030-03-02', streak: 0 });
    page.send({ type: 'start' });
    expect(page.model.match().options.seed).to.equal('daily-2030-03-02');
  });

  it('says so where Continue would play another day', () => {
    at('2030-03-01T23:59');
    reload(createDebris({ daily: true })).send({ type: 'start' });
    at('2030-03-02T08:00');
    const page = reload(createDebris({ daily: true }));
    expect(page.status.daily).to.include({ day: '2030-03-02', unfinished: '2030-03-01' });
    page.send({ type: 'continue' });
    expect(page.status.daily).to.include({ day: '2030-03-01', today: '2030-03-02' });
  });

  it('keeps its streak through a game on a clock that is a year ahead', () => {
    playOn('01');
    playOn('02');
    at('2031-03-02T12:00');
    play(reload(daily()));
    expect([playOn('03'), playOn('04')].map(({ status }) => status.daily.streak)).to.eql([3, 4]);
  });

  describe('far from Greenwich', () => {
    let zone;
    const livingAt = (hours) =>
      (zone = sinon.stub(Date.prototype, 'getTimezoneOffset').returns(-60 * hours));
    const streakAfter = (time) => {
      at(time);
      const page = reload(daily());
      play(page);
      return page.status.daily;
    };
    afterEach(() => zone.restore());

    it('counts two mornings and an evening in Los Angeles as three days', () => {
      livingAt(-8);
      const times = ['2030-03-04T09:00-08:00', '2030-03-05T09:00-08:00', '2030-03-06T21:00-08:00'];
      expect(times.map(streakAfter).at(-1)).to.eql({ day: '2030-03-06', streak: 3 });
    });

    it('carries on a streak that was counted in UTC, from yesterday morning in Tokyo', () => {
      livingAt(9);
      store.set('uno:streak', '{"version":1,"day":"2030-03-03","length":5}');
      expect(streakAfter('2030-03-05T08:00+09:00')).to.eql({ day: '2030-03-05', streak: 6 });
    });
  });

  it('is stored apart from other games, and takes no seed', () => {
    play(reload(createUno({ players: TWO_PEOPLE, target: 0 })), 3);
    expect(reload(daily()).model.view(0).hand).to.eql(daily().view(0).hand);
    expect(reload(createUno({ daily: true })).status.canContinue).to.be.false;
    expect(() => createSimon({ daily: true, seed: 1 })).to.throw('"daily" cannot go with "seed"');
  });
});
