import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { verifyWith } from '../../../kit/rules.js';
import { createDebris, debris } from '../../../models/debris/debris.js';
import { createDebrisPilot } from '../../../models/debris/pilot.js';
import { gapBetween, hold, run, scene, shot, started } from './scenes.js';

const [ann, bo] = [{ name: 'Ann' }, { name: 'Bo' }];
const cy = { name: 'Cy', bot: 'normal' };
const { online } = debris.rules;
const at = (x, y, fields = {}) => ({ ship: { x, y }, ...fields });
const sum = (values) => values.reduce((total, value) => total + value);

describe('Space Debris: a team', () => {
  it('waits on the title, and gives each seat its own ship', () => {
    const model = createDebris({ players: [ann, bo, cy] });
    const { phase, ships, ship } = model.view();
    expect(phase).to.equal('title');
    expect(ships.map(({ name, bot }) => [name, bot])).to.eql([
      ['Ann', undefined],
      ['Bo', undefined],
      ['Cy', 'normal'],
    ]);
    expect([ship, model.view(1).ship]).to.eql(ships.slice(0, 2));
    expect(model.seats()).to.eql([0, 1]);
    expect(() => createDebris({ players: [] })).to.throw('"players" takes a list of 1 to 4');
  });

  it('steers the seat that is named, by default the first, and no bot or empty seat', () => {
    const model = started({ players: [ann, bo, cy] });
    hold(model, { turn: -1 });
    hold(model, { seat: 1, turn: 1, fire: true });
    const { ships, shots } = run(model, 1).view;
    expect(ships.slice(0, 2).map(({ spin }) => Math.sign(spin))).to.eql([-1, 1]);
    expect(shots.map(({ seat }) => seat)).to.eql([1]);
    for (const seat of [2, 3]) expect(hold(model, { seat }).error.code).to.equal('not-allowed');
  });

  it('is chosen on the title, unless an option has fixed who plays', () => {
    const model = createDebris();
    const solo = model.scoreKey();
    model.send({ type: 'choose', players: [ann, cy] });
    expect(model.view().ships).to.have.length(2);
    expect(model.scoreKey()).to.equal('levels-10-team-2-normal-pilot');
    expect(debris.restore(model.save()).view()).to.eql(model.view());
    model.send({ type: 'choose', players: null });
    expect(model.scoreKey()).to.equal(solo);
    for (const options of [{ players: [ann] }, { daily: true }]) {
      const { error } = createDebris(options).send({ type: 'choose', players: [bo] });
      expect(error.code).to.equal('not-allowed');
    }
    expect(createDebris({ players: [ann] }).scoreKey()).not.to.equal(solo);
  });

  it('is remembered with the other choices, for the next visit', () => {
    const { write, open } = debris.rules.storage.preferences;
    const [chosen, next] = [createDebris(), createDebris()];
    chosen.send({ type: 'choose', players: [ann, cy] });
    next.edit(open(JSON.parse(JSON.stringify(write(chosen.match().state)))));
    expect(next.view().ships).to.eql(chosen.view().ships);
  });

  it('gives points to whoever shot, and an arrow to everyone', () => {
    const pickups = [{ x: 600, y: 500, vx: 0, vy: 0, gives: 'twin', ticksLeft: 99 }];
    const shots = [shot({ x: 80, seat: 1 })];
    const team = [at(600, 500), at(600, 100)];
    const { view } = run(scene({ team, rocks: [{ x: 100 }], shots, pickups }), 3);
    expect(view.ships.map(({ score }) => score)).to.eql([100, 50]);
    expect(view.score).to.equal(150);
    expect(view.ships.map(({ upgrades }) => upgrades)).to.eql([['twin'], ['twin']]);
  });

  for (const [where, x, seconds] of [
    ['alone', 600, 15],
    ['beside a ship', 170, 5],
  ]) {
    it(`brings back a player who is out of lives after ${seconds} seconds ${where}`, () => {
      const team = [at(100, 300, { lives: 1 }), at(x, 300)];
      const model = scene({ team, rocks: [{ x: 100, vy: 0.1 }] });
      const { view, of } = run(model, 1000, { isDone: ({ ship }) => ship.alive });
      expect(of('out').map(({ seat }) => seat)).to.eql([0]);
      expect(view.tick).to.equal(seconds * 60 + 1);
      expect(view.ship).to.include({ lives: 1, shieldMs: 3000, x: 100 });
    });
  }

  it('lets a pod fly but not shoot, and ends its wait with the level', () => {
    const team = [at(100, 300, { lives: 0, deadTicks: 900 }), at(600, 300)];
    const model = scene({ team });
    hold(model, { thrust: true, fire: true });
    const { view, of } = run(model, 30);
    expect(view.ship.x).to.be.above(120);
    expect(view.ship.pod.progress).to.be.closeTo(1 / 30, 1e-9);
    expect(of('shot')).to.eql([]);
    expect(run(scene({ team, toCome: 0 }), 1).view.ship).to.include({ alive: true, lives: 1 });
  });

  it('loses when all are out at once', () => {
    const team = [at(100, 300, { lives: 0, deadTicks: 900 }), at(600, 300, { lives: 1 })];
    const model = scene({ team, rocks: [{ x: 600 }] });
    run(model, 1);
    expect(model.result()).to.deep.include({ won: false, shares: [0, 0], winners: [] });
  });

  it('has the pilot stand in, and then takes up what the person held', () => {
    const model = started({ players: [ann, bo] });
    const away = (isAway) => online.standIn(model.match().state, 1, isAway);
    hold(model, { seat: 1, turn: -1 });
    expect(away(false)).to.be.null;
    model.send(away(true));
    expect(away(true)).to.be.null;
    expect(run(model, 600).view.ships[1].score).to.be.above(0);
    model.send(away(false));
    const { views, of } = run(model, 30);
    expect(views.every(({ ships }) => ships[1].spin < 0)).to.be.true;
    expect(of('shot')).to.eql([]);
  });

  it("seats a latecomer next or in a bot's place, clear of rocks and shielded", () => {
    const model = started({ players: [ann, cy] });
    const join = (seat) => online.join(model.match().state, seat, bo);
    run(model, 400);
    expect([join(0), join(3)]).to.eql([null, null]);
    for (const seat of [2, 1]) {
      expect(model.send(join(seat)).ok).to.be.true;
      const { ship, rocks } = model.view(seat);
      expect(ship)
        .to.include({ name: 'Bo', lives: 3, shieldMs: 3000 })
        .and.not.have.property('bot');
      expect(Math.min(...rocks.map((rock) => gapBetween(rock, ship)))).to.be.above(100);
    }
    expect(model.seats()).to.eql([0, 1, 2]);
  });

  it('finds a moment to join within seconds on a field full of rocks', () => {
    const rocks = Array.from({ length: 48 }, (_, n) => ({ x: (n % 8) * 100, y: (n >> 3) * 100 }));
    const model = scene({ team: [{ shieldTicks: 999 }], rocks });
    const isDone = () => online.join(model.match().state, 1, bo);
    expect(run(model, 999, { isDone }).view.tick).to.equal(180);
  });

  it('keeps stand-ins and latecomers out of a solo run', () => {
    const model = started();
    expect(model.send({ type: 'stand-in', seat: 0, away: true }).ok).to.be.false;
    expect(model.send({ type: 'join', seat: 1, player: bo }).ok).to.be.false;
  });

  it('has a replay that verifies, with a join and a stand-in, and that can be raced', () => {
    const model = started({ players: [ann, cy], levels: 2 });
    const pilot = createDebrisPilot({ seed: 1 });
    run(model, 300, { player: () => pilot(model.view(0)) });
    model.send({ type: 'join', seat: 2, player: bo });
    run(model, 300, { player: () => pilot(model.view(2)) });
    model.send({ type: 'stand-in', seat: 0, away: true });
    model.advance(600_000);
    const result = model.result();
    expect(sum(result.shares)).to.equal(result.score);
    expect(result.winners).to.eql([0, 1, 2]);
    expect(verifyWith([debris], JSON.stringify(model.replay())).result).to.eql(result);
    const racer = createDebris();
    racer.send({ type: 'race', replay: model.replay() });
    expect(racer.view().race.finalScore).to.equal(result.score);
    expect(racer.seats()).to.eql([0]);
  });

  it('races a solo run alone, whatever team was chosen', () => {
    const solo = started({ lives: 1 });
    solo.advance(3_600_000);
    const model = createDebris();
    model.send({ type: 'choose', players: [ann, bo] });
    model.send({ type: 'race', replay: solo.replay() });
    expect(model.view().ships).to.have.length(1);
  });

  it('goes on exactly from a save, however the time is cut up', () => {
    const seat = fc.nat(3);
    const flag = fc.boolean();
    const intent = fc.oneof(
      fc.record({
        type: fc.constant('controls'),
        seat,
        turn: fc.constantFrom(-1, 0, 1),
        thrust: flag,
        fire: flag,
      }),
      fc.record({ type: fc.constant('stand-in'), seat, away: flag }),
      fc.record({ type: fc.constant('join'), seat, player: fc.constant(bo) }),
    );
    const steps = fc.array(fc.tuple(intent, fc.nat(20), fc.nat(9000)), { minLength: 8 });
    const property = fc.property(fc.nat(), steps, (seed, steps) => {
      const original = started({ seed, players: [ann, cy], lives: 1, difficulty: 'hard' });
      let copy = debris.restore(original.save());
      for (const [intent, first, second] of steps) {
        for (const model of [original, copy]) model.send(intent);
        original.advance(first + second);
        copy.advance(first);
        copy = debris.restore(JSON.stringify(copy.save()));
        copy.advance(second);
        expect(copy.save()).to.eql(original.save());
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('refuses a save whose players do not fit', () => {
    for (const damage of [
      (world) => world.players.reverse(),
      (world) => delete world.settings.players,
      (world) => (world.players[0].lives = 0),
      (world) => world.shots.push(shot({ x: 1, seat: 3 })),
    ]) {
      const save = started({ players: [ann, bo] }).save();
      damage(save.world);
      expect(() => debris.restore(save)).to.throw('the players do not fit their seats');
    }
  });
});
