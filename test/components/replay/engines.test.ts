// CI runs this in Chromium, Firefox and WebKit. Each records games of its own, and Node checks them.
import { expect, fixtureSync } from '@open-wc/testing';
import { createDebrisPilot } from '../../../models/index.js';
import { tap } from '../../support/channel.js';
import { controlledClock, drawn } from '../../support/clock.js';
import { sendKeys, verifyInNode } from '../../support/commands.js';
import { MODELS } from './replays.js';

describe('A game that this browser has recorded', () => {
  const clock = controlledClock();

  for (const [game, model] of Object.entries(MODELS)) {
    it(`has the same result in Node: ${game}`, async () => {
      const verdict = await verifyInNode(model.replay());
      expect(verdict).to.deep.include({ ok: true, result: model.result() });
    });
  }

  it('has the same result in Node after keys, uneven frames and a pause', async () => {
    const model = fixtureSync(
      '<debris-model seed="5" levels="2" difficulty="hard" fit><debris-field style="width: 330px; height: 410px"></debris-field></debris-model>',
    );
    const line = tap(model, 'debris');
    let [over, state] = [];
    model.addEventListener('game-over', ({ detail }) => (over = detail));
    model.addEventListener('debris-state', ({ detail }) => (state = detail));
    await drawn();
    model.firstElementChild.start();
    await sendKeys({ down: 'ArrowLeft' });
    await clock.tickAsync(700);
    await sendKeys({ press: 'Escape' });
    expect(state.phase).to.equal('paused');
    await sendKeys({ up: 'ArrowLeft' });
    model.firstElementChild.resume();

    const pilot = createDebrisPilot({ seed: 1 });
    for (let frame = 0; state.phase === 'playing'; frame++) {
      line.emit('intent', pilot(state));
      clock.jump((frame * 7) % 40);
      clock.tick(16);
    }
    const { replay, ...result } = over;
    expect(result.score).to.be.above(1000);
    expect(await verifyInNode(replay)).to.deep.include({ ok: true, result });
  });
});
