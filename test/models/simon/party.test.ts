import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createSimon, restore, verify } from '../../../models/index.js';
import { asCode, other, playRounds, watch } from './playing.js';

const people = (count) => ['Ann', 'Bo', 'Cy', 'Di'].slice(0, count).map((name) => ({ name }));

function startParty(players = people(3), options = {}) {
  const model = createSimon({ seed: 1, players, ...options });
  model.send({ type: 'start' });
  return model;
}

/** `how` is `right`, `pass`, `idle`, or the step at which the seat slips. */
function answer(model, seat, pads, how) {
  if (how === 'pass') return model.send({ type: 'pass', seat });
  if (how === 'idle') return;
  const presses = how === 'right' ? pads : [...pads.slice(0, how), other(pads[how])];
  for (const pad of presses) expect(model.send({ type: 'press', seat, pad }).ok).to.equal(true);
}

/** Plays a round to its reveal, with an answer for each seat that is in. Gives its sequence. */
function playRound(model, ...answers) {
  const pads = watch(model);
  answers.forEach((how, seat) => how !== null && answer(model, seat, pads, how));
  while (model.view().phase === 'listening' && model.wakeInMs() !== null) {
    model.advance(model.wakeInMs());
  }
  return pads;
}

const outIn = (model) => model.view().players.map((player) => player.outIn);
const codeOf = (outcome) => outcome.error?.code;

describe('a Simon party', () => {
  it('is won by the last one in', () => {
    const model = startParty();
    playRound(model, 'right', 'right', 'right');
    playRound(model, 'right', 0, 'right');
    expect(outIn(model)).to.eql([null, 2, null]);
    expect(model.view().players.map(({ verdict }) => verdict)).to.eql(['right', 'wrong', 'right']);
    expect(model.result()).to.equal(null);
    playRound(model, 2, null, 'right');
    expect(model.result()).to.deep.include({ score: 3, winners: [2], scores: [2, 1, 3] });
    expect(verify(model.replay()).result).to.eql(model.result());

    model.send({ type: 'start' });
    expect(model.view()).to.deep.include({ round: 1, attempt: 1, winners: [] });
    expect(outIn(model)).to.eql([null, null, null]);
  });

  for (const mode of ['morse', 'classic']) {
    it(`has the sequence that its seed gives one player, in ${mode} mode`, () => {
      const alone = createSimon({ seed: 1, mode });
      alone.send({ type: 'start' });
      const model = startParty([...people(2), { name: 'Bot', bot: 'easy' }], { mode });
      let pads;
      for (let round = 0; round < 16; round++) pads = playRound(model, 'right', 'right');
      expect(pads).to.eql(playRounds(alone, 16));
      expect(model.view().decoded).to.equal(alone.view().decoded);
    });
  }

  it('earns a letter only when somebody has repeated it', () => {
    const model = startParty(people(2), { message: 'Ti' });
    expect(asCode(playRound(model, 0, 0))).to.equal('-');
    expect(model.view().decoded).to.equal('');
    playRound(model, 'right', 'right');
    expect(model.view().decoded).to.equal('T');
  });

  it('plays a round again when all fail, and then lets the furthest win', () => {
    const model = startParty();
    for (let round = 0; round < 2; round++) playRound(model, 'right', 'right', 'right');
    const first = playRound(model, 0, 1, 2);
    expect(outIn(model)).to.eql([null, null, null]);
    expect(playRound(model, 2, 1, 2)).to.eql(first);
    expect(model.result()).to.deep.include({ score: 2, winners: [0, 2] });
  });

  it('forgives two passes in a row, and waits less after the first', () => {
    const model = startParty(people(2));
    playRound(model, 'right', 'idle');
    expect([model.view().phase, model.wakeInMs()]).to.eql(['listening', null]);
    model.send({ type: 'pass', seat: 1 });
    playRound(model, 'right', 'idle');
    playRound(model, 'right', 'right');
    playRound(model, 'right', 'pass');
    playRound(model, 'right', 'idle');
    expect(outIn(model)).to.eql([null, null]);
    playRound(model, 'right', 'idle');
    expect(model.result().winners).to.eql([0]);
  });

  it('cannot be won by passing, and ends when everybody has gone', () => {
    const model = startParty(people(2));
    playRound(model, 0, 'pass');
    expect(outIn(model)).to.eql([null, null]);
    const deserted = startParty(people(2));
    for (let round = 0; round < 3; round++) playRound(deserted, 'pass', 'pass');
    expect(deserted.result()).to.deep.include({ score: 0, winners: [] });
  });

  it('counts a press once, in its place and its attempt', () => {
    const model = startParty(people(2));
    for (let round = 0; round < 2; round++) playRound(model, 'right', 'right');
    const pads = watch(model);
    const press = (step, attempt = 3) =>
      model.send({ type: 'press', seat: 0, pad: pads[step], step, attempt });
    expect(codeOf(press(0, 2))).to.equal('stale-state');
    expect(codeOf(press(1))).to.equal('stale-state');
    for (const step of [0, 0, 1, 0, 1]) expect(press(step).ok).to.equal(true);
    expect(model.view(0).answer).to.eql({ step: 2, verdict: null });
    press(2);
    expect(model.view(0).answer).to.eql({ step: 3, verdict: 'right' });
    expect(codeOf(press(2))).to.equal('wrong-phase');
  });

  it('tells nobody of a flash before it is shown', () => {
    const [dot, dash] = ['I', 'A'].map((message) => startParty(people(2), { message }));
    const views = (model) => [null, 0, 1].map((seat) => model.view(seat));
    for (const model of [dot, dash]) playRound(model, 'right', 'right');
    while (dot.view().shown.length < 2) {
      expect(views(dot)).to.eql(views(dash));
      for (const model of [dot, dash]) model.advance(model.wakeInMs());
    }
    expect([dot, dash].map((model) => model.view().lit)).to.eql(['red', 'blue']);
  });

  it('tells nobody what another has pressed, or that it was wrong, until the round is over', () => {
    for (const step of [0, 1, 2]) {
      const seen = [(pad) => pad, other].map((choose) => {
        const model = startParty();
        for (let round = 0; round < 2; round++) playRound(model, 'right', 'right', 'right');
        const pads = watch(model);
        for (const pad of [...pads.slice(0, step), choose(pads[step])]) {
          model.send({ type: 'press', seat: 0, pad });
        }
        return [null, 1, 2].map((seat) => model.view(seat));
      });
      expect(seen[0]).to.eql(seen[1]);
      expect(seen[0][0].shown).to.eql([]);
    }
  });

  it('has bots that last longer at a higher level', () => {
    const players = ['easy', 'normal', 'hard'].map((bot) => ({ name: bot, bot }));
    const wins = [0, 0, 0];
    for (let seed = 0; seed < 40; seed++) {
      const model = startParty(players, { seed });
      model.advance(3_600_000);
      for (const seat of model.result().winners) wins[seat]++;
    }
    expect(wins[2]).to.be.above(wins[1]);
    expect(wins[1]).to.be.above(wins[0]);
  });

  it('is settled at once when only bots are left', () => {
    const bots = ['One', 'Two'].map((name) => ({ name, bot: 'hard' }));
    const model = startParty([...people(1), ...bots]);
    playRound(model, 0);
    model.advance(model.wakeInMs());
    expect(model.result().score).to.be.at.least(9);
    expect(model.result().winners).not.to.include(0);
    expect(restore(model.save()).view()).to.eql(model.view());
  });

  it('keeps its scores apart from those of one player', () => {
    expect(createSimon({ players: people(2) }).scoreKey()).not.to.equal(createSimon().scoreKey());
  });

  it('leaves a party’s fields out of one player’s replay', () => {
    const replays = [{}, { seat: 0, step: 7, attempt: 2 }].map((fields) => {
      const model = createSimon({ seed: 1 });
      model.send({ type: 'start' });
      model.send({ type: 'press', pad: other(watch(model)[0]), ...fields });
      return model.replay();
    });
    expect(replays[1]).to.eql(replays[0]);
  });

  it('names what is wrong with its options and its intents', () => {
    expect(() => createSimon({ players: people(1) })).to.throw('"players" takes a list of 2 to 10');
    expect(() => createSimon({ players: people(2), daily: true })).to.throw('"daily" cannot go');
    const model = startParty([...people(2), { name: 'Bot', bot: 'easy' }]);
    expect(codeOf(model.send({ type: 'press', seat: 0, pad: 'red' }))).to.equal('wrong-phase');
    watch(model);
    const refusal = (seat) => model.send({ type: 'press', seat, pad: 'red' }).error.message;
    expect(refusal(undefined)).to.include('needs "seat"');
    expect(refusal(5)).to.include('Nobody is in seat 5');
    expect(refusal(2)).to.include('bot');
  });

  it('refuses a save that no party could lead to', () => {
    const model = startParty();
    watch(model);
    const save = model.save();
    const everySeat = (change) => ({ seats: save.seats.map((seat) => ({ ...seat, ...change })) });
    for (const change of [
      { seats: save.seats.slice(1) },
      { winners: [7] },
      { repeated: 9 },
      everySeat({ outIn: 1 }),
      everySeat({ step: 4 }),
      everySeat({ verdict: 'passed' }),
    ]) {
      expect(() => restore({ ...save, ...change })).to.throw('The save is impossible');
    }
  });

  it('goes on from a save at any moment, and has a replay that verifies', () => {
    const seat = fc.integer({ min: 0, max: 2 });
    const step = fc.oneof(
      { weight: 6, arbitrary: fc.integer({ min: 0, max: 4000 }) },
      { weight: 8, arbitrary: fc.record({ seat, isRight: fc.integer({ min: 0, max: 7 }) }) },
      fc.record({ type: fc.constant('pass'), seat }),
      fc.record({ type: fc.constantFrom('pause', 'resume', 'resume') }),
    );
    const play = (model, each) => {
      if (typeof each === 'number') return model.advance(each);
      if (each.type) return model.send(each);
      const { shown, answer } = model.view(each.seat);
      const pad = shown[answer?.step] ?? 'red';
      model.send({ type: 'press', seat: each.seat, pad: each.isRight ? pad : other(pad) });
    };
    const property = fc.property(fc.array(step, { minLength: 80, maxLength: 120 }), (steps) => {
      const model = startParty([...people(3), { name: 'Bot', bot: 'easy' }]);
      for (const each of steps) {
        const copy = restore(model.save());
        [model, copy].forEach((one) => play(one, each));
        expect(copy.save()).to.eql(model.save());
      }
      model.send({ type: 'resume' });
      while (!model.result()) {
        model.advance(60_000);
        for (const seat of [0, 1, 2]) model.send({ type: 'pass', seat });
      }
      expect(verify(model.replay()).result).to.eql(model.result());
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });
});
