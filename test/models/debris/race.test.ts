import { expect } from '@open-wc/testing';
import { createDebris, restore, verify } from '../../../models/index.js';
import { fly, run, started } from './scenes.js';

describe('Space Debris: a race', () => {
  let replay, original, finalScore;
  before(() => {
    const model = started({ seed: 1, levels: 1, difficulty: 'easy', lives: 2, aspect: 2 });
    original = fly(model, 20_000).views;
    replay = model.replay();
    finalScore = model.result().score;
  });

  function racing(options?) {
    const model = createDebris(options);
    model.send({ type: 'resize', aspect: 1 });
    expect(model.send({ type: 'race', replay }).ok).to.equal(true);
    return model;
  }

  it("has the replay's seed, options and shape, whatever the page's are", () => {
    const { views } = fly(racing({ seed: 9, fit: true, difficulty: 'hard' }), 20_000);
    expect(views.map((view) => ({ ...view, race: 0, events: 0 }))).to.eql(
      original.map((view) => ({ ...view, race: 0, events: 0, choices: [] })),
    );
  });

  it("shows the replay's ship and score at each tick, and only the score after its end", () => {
    const model = racing();
    for (const [at, { race }] of run(model, 300).views.entries()) {
      const { ship, score } = original[at];
      expect(race).to.include({ score, finalScore });
      expect(race.ship).to.include({ x: ship.x, y: ship.y, angle: ship.angle });
      expect(race.ship.vx).to.be.closeTo(ship.vx, 1e-6);
    }
    expect(run(model, original.length).view.race).to.eql({
      ship: null,
      score: finalScore,
      finalScore,
    });
  });

  it("races again on start, and returns to the page's options on quit", () => {
    const model = racing({ levels: 4 });
    run(model, 100_000);
    expect(verify(model.replay()).options).to.eql(replay.options);
    model.send({ type: 'start' });
    expect(model.view().race).to.include({ score: 0, finalScore });
    for (const each of [restore(model.save()), model]) {
      each.send({ type: 'quit' });
      expect(each.view()).to.deep.include({ levels: 4, field: { width: 800, height: 600 } });
      expect(each.view()).not.to.have.property('race');
    }
  });

  it('keeps its ghost through a save, and its run if the ghost is damaged', () => {
    const model = racing();
    run(model, 200);
    const save = model.save();
    expect(run(restore(save), 100).views).to.eql(run(model, 100).views);
    expect(restore(save).view().race).to.include({ finalScore });
    const damaged = restore({ ...save, world: { ...save.world, rival: { replay: '{' } } }).view();
    expect([damaged.tick, damaged.race]).to.eql([save.world.tick, undefined]);
  });

  it('refuses a replay that does not verify, and changes nothing', () => {
    const model = createDebris();
    const before = model.save();
    for (const [given, cause] of [
      ['{', 'cannot be read'],
      [{ ...replay, steps: replay.steps.slice(0, 9) }, 'ends before'],
      [{ ...replay, game: 'simon' }, 'unknown game'],
    ]) {
      const { error } = model.send({ type: 'race', replay: given });
      expect([error.code, model.save()]).to.eql(['bad-intent', before]);
      expect(error.message).to.include(cause);
    }
  });

  it('cannot be started from inside a replay, where it would get round the limits', () => {
    const nested = { ...replay, intents: [{ type: 'race', replay }], steps: [[0, 0], [600_000]] };
    expect(verify(nested).error.code).to.equal('replay-illegal');
  });
});
