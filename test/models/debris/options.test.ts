import { expect } from '@open-wc/testing';
import { createDebris, createDebrisPilot, restore, verify } from '../../../models/index.js';
import { fly, hold, run, started } from './scenes.js';

const keyOf = (model) => model.scoreKey();
const fieldOf = (model) => model.view().field;

describe("Space Debris: a phone's shape", () => {
  function fieldOf(options, phone) {
    const model = createDebris(options);
    model.send({ type: 'resize', aspect: 0.75, phone });
    model.send({ type: 'start' });
    return model.view().field;
  }

  it('is taken by a game with no options', () => {
    expect(fieldOf({}, true)).to.eql({ width: 600, height: 800 });
  });

  it('changes no game that has a seed, a day or a shape, and none on another screen', () => {
    const fixed = [{ seed: 1 }, { daily: true }, { fit: false }, { aspect: 4 / 3 }];
    for (const field of [...fixed.map((options) => fieldOf(options, true)), fieldOf({})]) {
      expect(field).to.eql({ width: 800, height: 600 });
    }
  });
});

describe('Space Debris: difficulty, lives and endless', () => {
  for (const [name, value, takes] of [
    ['difficulty', 'medium', 'easy, normal or hard'],
    ['lives', 0, 'from 1 to 9'],
    ['lives', 10, 'from 1 to 9'],
    ['endless', 'yes', 'true or false'],
    ['fit', 1, 'true or false'],
    ['aspect', 3, 'from 0.5 to 2.5'],
  ]) {
    it(`says what ${name} takes in place of ${value}`, () => {
      expect(() => createDebris({ [name]: value })).to.throw(new RegExp(`"${name}".*${takes}`));
    });
  }

  it('plays the same game with the defaults spelt out', () => {
    const spelt = started({ difficulty: 'normal', lives: 3, endless: false, aspect: 4 / 3 });
    expect({ ...fly(spelt, 3000).view, choices: 0 }).to.eql({
      ...fly(started(), 3000).view,
      choices: 0,
    });
  });

  it('sends slower rocks and gives a shield on easy, and faster rocks on hard', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(
      (difficulty) => run(started({ difficulty }), 200).view,
    );
    const speed = ({ rocks: [{ vx, vy }] }) => Math.hypot(vx, vy);
    expect(speed(normal)).to.be.above(speed(easy)).and.below(speed(hard));
    expect([easy.ship.upgrades, normal.ship.upgrades]).to.eql([['shield'], []]);
  });

  for (const lives of [1, 9]) {
    it(`is lost with the last of ${lives} lives`, () => {
      const { view, of } = run(started({ lives }), 100_000);
      expect([view.phase, of('death').length]).to.eql(['lost', lives]);
    });
  }

  it('goes on past the last level when endless, until it is lost, with bounded rocks', () => {
    const model = started({ endless: true, difficulty: 'easy', lives: 9, levels: 1 });
    const pilot = createDebrisPilot({ seed: 1 });
    let [view, mostRocks] = [model.view(), 0];
    while (view.phase === 'playing' && view.tick < 300_000) {
      model.send(pilot(view));
      model.advance(model.wakeInMs());
      view = model.view();
      mostRocks = Math.max(mostRocks, view.rocks.length);
    }
    expect(view.phase).to.equal('lost');
    expect(view.level).to.be.above(10);
    expect(mostRocks).to.be.below(150);
    expect(restore(model.save()).view()).to.eql(view);
  });

  it('lets the player choose on the title what no option has fixed', () => {
    const model = createDebris({ endless: false });
    expect(model.view().choices).to.eql(['difficulty']);
    const refused = model.send({ type: 'choose', difficulty: 'hard', endless: true });
    expect([refused.error.code, model.view().difficulty]).to.eql(['not-allowed', 'normal']);
    model.send({ type: 'choose', difficulty: 'hard' });
    model.send({ type: 'start' });
    expect(model.send({ type: 'choose', difficulty: 'easy' }).error.code).to.equal('wrong-phase');
    model.send({ type: 'quit' });
    expect(model.view()).to.include({ difficulty: 'hard', endless: false });
  });

  it('keeps scores apart by all three, whether fixed or chosen, and not by the shape', () => {
    const chosen = createDebris({ lives: 5 });
    chosen.send({ type: 'choose', difficulty: 'easy', endless: true });
    const fixed = [
      {},
      { difficulty: 'normal', lives: 3, endless: false, fit: true, aspect: 2 },
      { difficulty: 'hard', levels: 3 },
      { difficulty: 'easy', endless: true, lives: 5 },
    ].map((options) => createDebris(options));
    expect([...fixed, chosen].map(keyOf)).to.eql([
      'levels-10',
      'levels-10',
      'levels-3-hard',
      'endless-easy-lives-5',
      'endless-easy-lives-5',
    ]);
  });
});

describe('Space Debris: the shape of the field', () => {
  for (const [aspect, width, height] of [
    [0.1, 490, 980],
    [1, 693, 693],
    [16 / 9, 924, 519],
    [9, 1095, 438],
  ]) {
    it(`is ${width} by ${height} in a box of ${aspect.toFixed(2)}, where the pilot wins`, () => {
      const model = createDebris({ seed: 1, fit: true, levels: 2 });
      model.send({ type: 'resize', aspect });
      model.send({ type: 'start' });
      const { view, views, of } = fly(model, 20_000);
      expect([view.field, view.phase]).to.eql([{ width, height }, 'won']);
      expect(of('pickup')).not.to.be.empty;
      const bodies = views.flatMap(({ ship, rocks }) => [ship, ...rocks]);
      const isOff = ({ x, y, entering }) => !entering && (x >= width || y >= height);
      expect(bodies.filter(isOff)).to.be.empty;
      expect(restore(model.save()).view()).to.eql(view);
    });
  }

  it('changes at a start, and never in a run', () => {
    const model = started({ fit: true });
    model.send({ type: 'resize', aspect: 1 });
    expect(run(model, 5).view.field).to.eql({ width: 800, height: 600 });
    model.send({ type: 'quit' });
    model.send({ type: 'start' });
    expect(fieldOf(model)).to.eql({ width: 693, height: 693 });
  });

  for (const options of [{}, { daily: true, fit: true, aspect: 2 }]) {
    it(`stays 800 by 600 with ${JSON.stringify(options)}, also after a save`, () => {
      for (const model of [createDebris(options), restore(createDebris(options).save())]) {
        model.send({ type: 'resize', aspect: 1 });
        model.send({ type: 'start' });
        expect(fieldOf(model)).to.eql({ width: 800, height: 600 });
      }
    });
  }

  it('offers no choice in a daily game', () => {
    const model = createDebris({ daily: true });
    expect(model.view().choices).to.eql([]);
    expect(model.send({ type: 'choose', difficulty: 'easy' }).ok).to.equal(false);
  });
});

describe('Space Debris: replays of every option', () => {
  it('records what was chosen and the shape, through a pause and a resize', () => {
    const model = createDebris({ fit: true, lives: 1, levels: 2, attract: true });
    model.advance(500);
    model.send({ type: 'choose', difficulty: 'hard', endless: true });
    model.send({ type: 'resize', aspect: 0.6 });
    hold(model, { fire: true });
    model.send({ type: 'start' });
    fly(model, 900);
    for (const type of ['pause', 'resize', 'resume']) model.send({ type, aspect: 2 });
    run(model, 100_000);
    const { result, options } = verify(model.replay());
    expect(result).to.eql(model.result());
    expect(options).to.include({ difficulty: 'hard', endless: true, lives: 1, aspect: 0.6 });
  });
});
