import { expect } from '@open-wc/testing';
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

describe('A daily game', () => {
  const daily = () => createUno({ players: TWO_PEOPLE, target: 0, daily: true });
  const at = (time) => clock.setDate(time);
  const playOn = (day) => {
    at(`2030-03-${day}T12:00Z`);
    const page = reload(daily());
    play(page);
    return page;
  };

  it('is the same for everyone on a day in UTC, and another on the next', () => {
    at('2030-03-01T00:00Z');
    const early = daily().view(0).hand;
    at('2030-03-01T23:59Z');
    expect(daily().view(0).hand).to.eql(early);
    at('2030-03-02T00:00Z');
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
    at('2030-03-03T12:00Z');
    const waiting = reload(daily()).status;
    expect([waiting.best, waiting.daily.streak]).to.eql([null, 2]);
    expect(playOn('04').status.daily.streak).to.equal(1);
  });

  it('is not disturbed at midnight, nor by a reload after it', () => {
    at('2030-03-01T23:59Z');
    const before = reload(daily());
    play(before, 3);
    at('2030-03-02T00:01Z');
    const page = reload(daily());
    expect(page.model.view(0)).to.eql(before.model.view(0));
    play(page);
    expect(page.heard.over[0].replay.options.seed).to.equal('daily-2030-03-01');
    page.send({ type: 'new-match' });
    expect(page.status.daily).to.eql({ day: '2030-03-02', streak: 1 });
  });

  it('is stored apart from other games, and takes no seed', () => {
    play(reload(createUno({ players: TWO_PEOPLE, target: 0 })), 3);
    expect(reload(daily()).model.view(0).hand).to.eql(daily().view(0).hand);
    expect(reload(createUno({ daily: true })).status.canContinue).to.be.false;
    expect(() => createSimon({ daily: true, seed: 1 })).to.throw('"daily" cannot go with "seed"');
  });
});
