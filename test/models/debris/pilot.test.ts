import { expect } from '@open-wc/testing';
import { createDebris } from '../../../models/debris/debris.js';
import { createDebrisPilot } from '../../../models/debris/pilot.js';
import { fly, hold, scene, started } from './scenes.js';

describe('Space Debris: the pilot', () => {
  it('has nothing to do outside play', () => {
    const pilot = createDebrisPilot();
    const paused = started();
    paused.send({ type: 'pause' });
    expect(pilot(paused.view())).to.be.null;
    expect(pilot(createDebris({ attract: true }).view())).to.be.null;
  });

  it('answers from its seed and the view alone', () => {
    const { views } = fly(started(), 600);
    const answers = (seed, list) => list.map(createDebrisPilot({ seed }));
    const backward = structuredClone(views).reverse();
    expect(answers(7, backward).reverse()).to.deep.equal(answers('7', views));
    expect(answers(8, views)).not.to.deep.equal(answers(7, views));
  });

  it('refuses a bad seed', () => {
    expect(() => createDebrisPilot({ seed: [] })).to.throw('"seed"');
  });

  it('shoots across the wrap', () => {
    const model = scene({ ship: { x: 700 }, rocks: [{ x: 100 }] });
    const { view } = fly(model, 300, ({ rocks }) => !rocks.length);
    expect(view.rocks).to.be.empty;
    expect(view.ship.x).to.equal(700);
  });

  it('fetches arrows, and wins a short run', () => {
    const { view, of } = fly(started({ levels: 3 }), 20_000);
    expect(view.phase).to.equal('won');
    expect(of('pickup').length).to.be.above(1);
  });

  it('is needed: a ship that only spins and shoots loses', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const model = started({ seed });
      hold(model, { turn: 1, fire: true });
      model.advance(3_600_000);
      expect(model.view().phase).to.equal('lost');
    }
  });
});
