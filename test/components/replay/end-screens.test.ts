import { expect, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import { replayFromLink } from '../../../components/replay/sharing/link.js';
import * as fr from '../../../components/strings/fr.js';
import { connect } from '../../../kit/match/connect.js';
import { GAMES } from '../../../models/games.js';
import { tap } from '../../support/channel.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { resetMouse, sendKeys, setViewport } from '../../support/commands.js';
import { click } from '../../support/pointer.js';
import {
  control,
  deepAll,
  focused,
  MODELS,
  mountPlayer,
  nameOf,
  REPLAYS,
  wordsOf,
} from './replays.js';

const TAGS = { simon: 'simon-board', debris: 'debris-field', uno: 'uno-table' };

describe('With the replay elements on the page', () => {
  const clock = controlledClock();
  let disconnect;
  before(() => setViewport({ width: 1000, height: 800 }));
  afterEach(async () => {
    disconnect?.();
    sinon.restore();
    await resetMouse();
  });

  /** A view on which the recorded game has just been played. */
  async function endScreen(game, properties = {}) {
    const { options, steps, intents } = REPLAYS[game];
    const model = GAMES[game].create(options);
    const line = tap(new EventTarget(), game);
    const view = fixtureSync(`<${TAGS[game]}></${TAGS[game]}>`);
    Object.assign(view, { channel: line.channel, ...properties });
    disconnect = connect(model, line.channel);
    await drawn();
    for (const [ms, place] of steps) {
      model.advance(ms);
      if (place !== undefined) model.send(intents[place]);
    }
    line.emit('join', {});
    await clock.tickAsync(5000);
    await drawn();
    return { view, line };
  }

  async function press(root, name) {
    await until(() => control(root, name), name);
    await clock.tickAsync(500);
    await click(control(root, name));
    await drawn();
  }

  for (const game of Object.keys(TAGS)) {
    it(`the end screen of ${game} plays the replay in its own box, and comes back`, async () => {
      const { view, line } = await endScreen(game);
      const sent = line.heard.intent.length;
      await press(view, 'Watch replay');
      await until(() => control(view, 'Pause'));
      const [player] = deepAll(view, 'arcade-replay');
      expect(player.getBoundingClientRect().toJSON()).to.eql(view.getBoundingClientRect().toJSON());
      expect(nameOf(focused())).to.equal('Pause');
      for (const key of ['End', 'r', 'z', 'd', 'Escape']) await sendKeys({ press: key });
      await drawn();
      expect(player.isConnected).to.be.false;
      expect(nameOf(focused())).to.equal('Watch replay');
      expect([line.heard.over.length, line.heard.intent.length]).to.eql([1, sent]);
    });

    it(`the end screen of ${game} shares a link to this page`, async () => {
      const { view } = await endScreen(game);
      const copied = sinon.stub(navigator.clipboard, 'writeText').resolves();
      await press(view, 'Share');
      await press(view, 'Copy link');
      const [link] = copied.firstCall.args;
      expect(link).to.satisfy((link) => link.startsWith(`${location.origin}/#replay=`));
      expect(await replayFromLink(link)).to.eql(REPLAYS[game]);
      expect(deepAll(view, '[role=status]').map(wordsOf)).to.include('The link is copied.');
      await press(view, 'Close');
      expect(nameOf(focused())).to.equal('Share');
    });
  }

  it('a link goes to the page that a <meta> names, and is selected if it cannot be copied', async () => {
    fixtureSync('<meta name="arcade-replay-page" content="/watch">');
    const { view } = await endScreen('simon');
    sinon.stub(navigator.clipboard, 'writeText').rejects();
    await press(view, 'Share');
    await press(view, 'Copy link');
    const { value, selectionStart, selectionEnd } = focused();
    expect(value.split('=')[0]).to.equal(`${location.origin}/watch#replay`);
    expect([selectionStart, selectionEnd]).to.eql([0, value.length]);
  });

  it("the buttons and the player speak the view's language, or the page's own words", async () => {
    const strings = { ...fr.simon, replay: { watch: 'Encore !' } };
    const { view } = await endScreen('simon', { strings });
    await until(() => control(view, 'Partager'));
    await press(view, 'Encore !');
    await until(() => control(view, 'Vitesse'));
    expect(deepAll(view, 'arcade-replay > simon-board')[0].strings).to.equal(strings);
  });

  it('a game that the page starts takes the player away', async () => {
    const { view, line } = await endScreen('simon');
    await press(view, 'Watch replay');
    line.send({ type: 'start' });
    await drawn();
    expect(deepAll(view, 'arcade-replay, arcade-replay-actions, [inert].stage').length).to.equal(0);
    expect(view.matches(':focus-within')).to.be.true;
  });

  it('Beat this run, on an end screen, races the run that has just ended', async () => {
    const { view, line } = await endScreen('debris');
    await press(view, 'Beat this run');
    expect(line.state).to.include({ phase: 'playing', score: 0 });
    expect(line.state.race.finalScore).to.equal(MODELS.debris.result().score);
    await sendKeys({ press: 'z' });
    expect(line.heard.intent.some(({ fire }) => fire)).to.be.true;
  });

  it('Beat this run, in a player, is a real game on the same rocks, and leads back', async () => {
    const player = await mountPlayer({ replay: REPLAYS.debris });
    const line = tap(player, 'debris');
    player.currentTime = 20;
    await press(player, 'Beat this run');
    await clock.tickAsync(3000);
    const { race, ship, tick } = line.state;
    expect(line.status.watching).to.be.undefined;
    await sendKeys({ press: 'ArrowLeft' });
    expect(line.heard.intent.some(({ turn }) => turn === -1)).to.be.true;

    line.send({ type: 'quit' });
    await drawn();
    expect([line.status.watching, player.currentTime]).to.eql([true, 20]);
    expect(nameOf(focused())).to.equal('Play');
    player.currentTime = Math.ceil((tick * 1000) / 60) / 1000;
    expect(line.state.ship).to.include({ x: race.ship.x, angle: race.ship.angle });
    expect(ship.angle).not.to.equal(race.ship.angle);

    await press(player, 'Beat this run');
    await press(player, 'Back to the replay');
    expect(line.status.watching).to.be.true;
  });
});
