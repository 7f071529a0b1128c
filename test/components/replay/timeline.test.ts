import { expect } from '@open-wc/testing';
import { Playhead } from '../../../components/replay/playback/playhead.js';
import { openWithRules } from '../../../components/replay/playback/rules.js';
import { buildTimeline } from '../../../components/replay/playback/timeline.js';
import { defineGame, shuffle } from '../../../kit/rules.js';
import { createDebris, createUno } from '../../../models/index.js';
import { playUno } from '../../support/played.js';
import { MODELS, PLAYERS, REPLAYS } from './replays.js';

const timelineOf = async (replay, signal?) =>
  buildTimeline(await openWithRules(replay, []), signal);
const gameMs = ({ steps }) => steps.reduce((total, [ms]) => total + ms, 0);

/** With a pause, a spell out of sight, parts of milliseconds, and a long drift to its end. */
function unevenDebris() {
  const model = createDebris({ seed: 3 });
  model.send({ type: 'start' });
  model.send({ type: 'controls', turn: 1, thrust: false, fire: true });
  for (let frame = 0; frame < 900; frame++) model.advance(1000 / 60);
  model.send({ type: 'pause' });
  model.send({ type: 'resume' });
  model.advance(2500);
  model.unwatched();
  model.send({ type: 'resume' });
  model.advance(1e9);
  return model;
}

describe("A replay's timeline", () => {
  const house = { sevenZero: true, jumpIn: true, stacking: 'any', drawUntilPlayable: true };
  const models = {
    ...MODELS,
    'an uneven Debris run': unevenDebris(),
    'Uno by house rules': playUno(createUno({ seed: 2, players: PLAYERS, target: 200, ...house })),
  };

  for (const [name, model] of Object.entries(models)) {
    it(`shows the same of ${name} after a seek as after playing there`, async () => {
      const timeline = await timelineOf(model.replay());
      expect(timeline.keyframes.length).to.be.above(1);
      const [played, sought] = [new Playhead(timeline), new Playhead(timeline)];
      for (let part = 1; part <= 37; part++) {
        const position = part === 37 ? timeline.duration : (timeline.duration * part) / 37;
        played.playTo(position);
        sought.seek(position);
        expect(sought.model.view(0)).to.eql(played.model.view(0));
        expect(played.model.view().phase).not.to.be.oneOf(['paused', 'title', 'idle', 'menu']);
      }
      expect([played.model.result(), sought.model.result()]).to.eql(Array(2).fill(model.result()));
    });
  }

  it('takes as long as Debris was flown, without its pauses', async () => {
    const replay = unevenDebris().replay();
    expect((await timelineOf(replay)).duration).to.be.closeTo(gameMs(replay), 0.01);
  });

  it("gives each of Simon's presses half a second", async () => {
    const { steps, intents } = REPLAYS.simon;
    const presses = steps.filter(([, place]) => intents[place]?.type === 'press').length;
    const { duration, moves, hands } = await timelineOf(REPLAYS.simon);
    expect([duration, moves, hands]).to.eql([gameMs(REPLAYS.simon) + 500 * presses, null, []]);
  });

  it("gives each of Uno's moves a moment, and a round's result the longest", async () => {
    const { steps, intents } = REPLAYS.uno;
    const { moves } = await timelineOf(REPLAYS.uno);
    const pauses = steps.map(([, place], at) => [intents[place].type, moves[at + 1] - moves[at]]);
    const before = (type) => pauses.filter((pause) => pause[0] === type).map(([, ms]) => ms);
    expect(Math.min(...pauses.map(([, ms]) => ms))).to.be.at.least(500);
    expect(before('next-round')[0]).to.be.above(Math.max(...before('play')));
  });

  it('drops time in which nothing can happen', async () => {
    const steps = REPLAYS.uno.steps.map(([, place]) => [5000, place]);
    const { duration } = await timelineOf({ ...REPLAYS.uno, steps });
    expect(duration).to.equal((await timelineOf(REPLAYS.uno)).duration);
  });

  it('leaves the page running while it checks hours of play, and can be called off', async () => {
    const slow = defineGame({
      name: 'slow',
      intents: {},
      setup: (_, random) => random,
      apply() {},
      view: () => ({}),
      result: () => null,
      clock: { advance: (random) => void shuffle(random, Array(9999).fill(0)), wakeInMs: () => 1 },
    });
    const replay = { ...REPLAYS.debris, game: 'slow', options: { seed: '1' }, steps: [[2e7]] };
    const calledOff = new AbortController();
    const work = buildTimeline(await openWithRules(replay, [slow]), calledOff.signal);
    setTimeout(() => calledOff.abort());
    expect(await work.catch((error) => error.name)).to.equal('AbortError');
  });
});
