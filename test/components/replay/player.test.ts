import { expect, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import { replayToLink } from '../../../components/replay/sharing/link.js';
import * as de from '../../../components/strings/de.js';
import * as en from '../../../components/strings/en.js';
import { createUno, verify } from '../../../models/index.js';
import { tap } from '../../support/channel.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { resetMouse, sendKeys, sendMouse, setViewport } from '../../support/commands.js';
import { centreOf, click } from '../../support/pointer.js';
import {
  choose,
  control,
  deepAll,
  focused,
  MODELS,
  mountPlayer,
  nameOf,
  noticeOf,
  REPLAYS,
  settled,
  wordsOf,
} from './replays.js';

const TAGS = { simon: 'simon-board', debris: 'debris-field', uno: 'uno-table' };

const viewsIn = (player) =>
  deepAll(player, Object.values(TAGS).join()).filter((view) => view.checkVisibility());
const positionOf = (player) => control(player, 'Position').getAttribute('aria-valuetext');

async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await drawn();
}

describe('<arcade-replay>', () => {
  const clock = controlledClock();
  before(() => setViewport({ width: 1000, height: 800 }));
  afterEach(async () => {
    sinon.restore();
    await resetMouse();
  });

  for (const [game, replay] of Object.entries(REPLAYS)) {
    it(`plays ${game} to its end on a view of its own, and keeps and announces nothing`, async () => {
      localStorage.clear();
      const player = Object.assign(
        fixtureSync('<arcade-replay autoplay speed="16"></arcade-replay>'),
        { replay },
      );
      const line = tap(player, game);
      expect(await settled(player)).to.eql(verify(replay));
      expect(viewsIn(player).map(({ localName }) => localName)).to.eql([TAGS[game]]);
      expect(line.status).to.include({ watching: true, speed: 16, best: null });
      await clock.tickAsync((player.duration * 1000) / 16 + 500);
      await drawn();
      // A replay fixes what its player was free to choose.
      const fixed = { simon: { canSetMode: false }, debris: { choices: [] } }[game];
      expect(line.state).to.eql({ ...MODELS[game].view(line.status.seat), ...fixed });
      expect([player.paused, player.currentTime]).to.eql([true, player.duration]);
      expect([line.heard.over, line.heard.intent, localStorage.length]).to.eql([[], [], 0]);
      expect(deepAll(player, 'arcade-replay-actions').length).to.equal(0);

      await click(control(player, 'Watch again'));
      expect([player.paused, player.currentTime]).to.eql([false, 0]);
    });

    it(`fits ${game} in 360 px, in German, with targets of 44 px`, async () => {
      const box = fixtureSync(
        '<div style="width: 344px"><arcade-replay closable></arcade-replay></div>',
      );
      const player = Object.assign(box.firstChild, { replay, strings: { locale: 'de-AT' } });
      await settled(player);
      await until(() => control(player, de.replay.play));
      const { right } = box.getBoundingClientRect();
      const controls = player.shadowRoot.querySelectorAll('button, select, input');
      for (const element of [...controls, ...viewsIn(player)]) {
        const rect = element.getBoundingClientRect();
        expect(rect.right, element.className).to.be.at.most(right);
        expect(Math.min(rect.width, rect.height), element.className).to.be.at.least(43.9);
      }
    });
  }

  it('stands still until it is played, and follows Pause and the speed', async () => {
    const player = await mountPlayer({ replay: REPLAYS.debris });
    const line = tap(player, 'debris');
    await clock.tickAsync(1000);
    expect(player.currentTime).to.equal(0);
    await click(control(player, 'Play'));
    await clock.tickAsync(2000);
    expect(line.state.tick).to.be.closeTo(120, 2);
    choose(control(player, 'Speed'), '4×');
    await clock.tickAsync(1000);
    expect(line.state.tick).to.be.closeTo(360, 8);
    await click(control(player, 'Pause'));
    const { tick } = line.state;
    await clock.tickAsync(1000);
    expect([line.state.tick, line.status.speed]).to.eql([tick, 0]);
  });

  it('is worked by the keyboard alone, also with the focus on the game', async () => {
    const player = await mountPlayer({ replay: REPLAYS.debris });
    player.focus();
    expect(nameOf(focused())).to.equal('Play');
    await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect(positionOf(player)).to.match(/^0:10 of \d:\d\d$/);
    await press('Tab', 'ArrowUp', '+', '>', '-');
    expect([player.currentTime, player.speed]).to.eql([15, 2]);
    await press(' ');
    expect(player.paused).to.be.false;
    viewsIn(player)[0].focus();
    await press('k', 'End');
    expect([player.paused, player.currentTime]).to.eql([true, player.duration]);
    await press('Home');
    expect(player.currentTime).to.equal(0);
  });

  it('follows a drag of the scrubber, and plays on once it is let go', async () => {
    const player = await mountPlayer({ replay: REPLAYS.debris, autoplay: true });
    const [x, y] = centreOf(control(player, 'Position'));
    await sendMouse({ type: 'move', position: [x - 60, y] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [x, y] });
    await drawn();
    const held = player.currentTime;
    expect(held / player.duration).to.be.closeTo(0.5, 0.03);
    await clock.tickAsync(1000);
    expect(player.currentTime).to.equal(held);
    await sendMouse({ type: 'up' });
    await clock.tickAsync(1000);
    expect(player.currentTime).to.be.closeTo(held + 1, 0.05);
  });

  it("steps through Uno by moves, and shows any one hand, a bot's too", async () => {
    const { options, intents, steps } = REPLAYS.uno;
    const model = createUno(options);
    const player = await mountPlayer({ replay: REPLAYS.uno });
    const line = tap(player, 'uno');
    const cardsShown = () => deepAll(player, '[part~=hand] [part~=card]').length;
    const hands = control(player, 'Whose hand to see');
    expect([...hands.options].map(wordsOf)).to.eql(['Bo', 'Ann', '<b>Cy</b>', 'No hand']);
    expect(wordsOf(hands.selectedOptions[0])).to.equal('Ann');

    for (let move = 0; move < 3; move++) await click(control(player, 'Next move'));
    await press('ArrowRight', 'ArrowLeft');
    await click(control(player, 'Previous move'));
    for (const [, place] of steps.slice(0, 2)) model.send(intents[place]);
    expect(positionOf(player)).to.equal(`Move 2 of ${steps.length}`);
    expect(line.state).to.eql(model.view(1));

    choose(hands, 'Bo');
    await drawn();
    expect([line.state, cardsShown()]).to.eql([model.view(0), model.view(0).hand.length]);
    choose(hands, 'No hand');
    await drawn();
    expect([line.state, cardsShown()]).to.eql([model.view(null), 0]);
  });

  it('refuses intents', async () => {
    const line = tap(await mountPlayer({ replay: REPLAYS.simon }), 'simon');
    line.send({ type: 'pause' });
    expect(line.heard.refused.map(({ error }) => error.code)).to.eql(['not-allowed']);
  });

  it("shows the views inside it that are of the replay's game, in their language", async () => {
    const views = '<simon-board></simon-board><uno-table></uno-table>';
    const player = await mountPlayer(
      { replay: REPLAYS.uno },
      `<arcade-replay>${views}</arcade-replay>`,
    );
    expect(viewsIn(player).map((view) => view === player.lastChild)).to.eql([true]);
    player.firstChild.strings = de.simon;
    player.replay = REPLAYS.simon;
    await settled(player);
    expect(viewsIn(player).map((view) => view === player.firstChild)).to.eql([true]);
    await until(() => control(player, 'Abspielen'));
    player.replay = REPLAYS.debris;
    await settled(player);
    expect(viewsIn(player).map(({ localName }) => localName)).to.eql(['debris-field']);
  });

  it('fills a box that the page gives it', async () => {
    const markup = '<arcade-replay style="width: 900px; height: 400px"></arcade-replay>';
    const player = await mountPlayer({ replay: REPLAYS.simon }, markup);
    const { width, height } = viewsIn(player)[0].getBoundingClientRect();
    expect([width, height]).to.eql([900, 340]);
  });

  it('waits while it is out of sight or off the page, and leaves no timer', async () => {
    const player = await mountPlayer({ replay: REPLAYS.simon, autoplay: true });
    const parent = player.parentNode;
    await clock.tickAsync(1000);
    player.style.marginTop = '3000px';
    await drawn();
    const { currentTime } = player;
    await clock.tickAsync(5000);
    player.remove();
    await clock.tickAsync(5000);
    expect([player.currentTime, clock.countTimers()]).to.eql([currentTime, 0]);
    player.style.marginTop = '';
    parent.append(player);
    await drawn();
    await clock.tickAsync(1000);
    expect(player.currentTime).to.be.closeTo(currentTime + 1, 0.26);
  });

  it('takes play() and a position before the replay is ready', async () => {
    const player = Object.assign(fixtureSync('<arcade-replay></arcade-replay>'), {
      replay: REPLAYS.simon,
    });
    player.currentTime = 3;
    player.play();
    await settled(player);
    expect([player.paused, player.currentTime]).to.eql([false, 3]);
  });

  it('opens text, a link, a file and an address alike', async () => {
    const text = JSON.stringify(REPLAYS.simon, null, 2);
    const link = await replayToLink(REPLAYS.simon, 'https://example.org/');
    const sources = [
      ...[text, link, new File([`\uFEFF${text}`], 'a.json'), new Blob([`${link}\n`])].map(
        (replay) => ({ replay }),
      ),
      { src: URL.createObjectURL(new Blob([text])) },
      { src: link },
    ];
    for (const source of sources) {
      const player = Object.assign(fixtureSync('<arcade-replay></arcade-replay>'), source);
      expect((await settled(player)).result).to.eql(MODELS.simon.result());
    }
  });

  it('shows the last of two replays that are set in quick succession', async () => {
    const player = fixtureSync('<arcade-replay></arcade-replay>');
    player.replay = new Blob([JSON.stringify(REPLAYS.debris)]);
    await player.updateComplete;
    player.replay = REPLAYS.simon;
    expect((await settled(player)).game).to.equal('simon');
    await drawn();
    expect(viewsIn(player).map(({ localName }) => localName)).to.eql(['simon-board']);
  });

  it("says in a player's words what is wrong with a replay, and tells the page", async () => {
    const warn = sinon.stub(console, 'warn');
    const good = REPLAYS.simon;
    const cases = [
      [JSON.stringify(good).slice(0, -9), 'unreadable', 'replay-unreadable'],
      [new Blob([new Uint8Array([137, 80, 78, 71])]), 'unreadable', 'replay-unreadable'],
      ['https://example.org/#replay=1.AAAA', 'unreadable', 'replay-unreadable'],
      [new Blob([new Uint8Array(17e6)]), 'tooLarge', 'replay-too-large'],
      [{ ...good, steps: [[1e12]] }, 'tooLarge', 'replay-too-large'],
      [{ ...good, rules: 99 }, 'tooNew', 'replay-too-new'],
      [{ ...good, game: '<img>' }, 'unknownGame', 'replay-unknown-game'],
      [{ ...good, steps: [[0, 1]] }, 'illegal', 'replay-illegal'],
      [{ ...good, steps: good.steps.slice(0, -1) }, 'unfinished', 'replay-unfinished'],
    ];
    const player = await mountPlayer({ replay: good });
    for (const [replay, words, code] of cases) {
      player.replay = replay;
      expect([(await settled(player)).code, noticeOf(player)]).to.eql([code, en.replay[words]]);
      expect(viewsIn(player).length).to.equal(0);
    }
    expect(warn.callCount).to.equal(cases.length);
    player.replay = good;
    await settled(player);
    expect(control(player, 'Play')).to.exist;
  });

  it('offers to try again when the address gives no answer', async () => {
    sinon.stub(console, 'warn');
    const fetch = sinon.stub(window, 'fetch');
    fetch.onFirstCall().resolves(new Response('', { status: 503 }));
    fetch.resolves(Response.json(REPLAYS.simon));
    const player = await mountPlayer({ src: '/run.json' });
    expect(noticeOf(player)).to.equal(en.replay.unavailable);
    const loaded = settled(player);
    await click(control(player, 'Try again'));
    expect((await loaded).ok).to.be.true;
  });

  it('names a bad speed or seat, and goes on', async () => {
    const warn = sinon.stub(console, 'warn');
    const markup = '<arcade-replay speed="fast" seat="7"></arcade-replay>';
    const player = await mountPlayer({ replay: REPLAYS.uno }, markup);
    expect(warn.args.flat()).to.eql([
      '<arcade-replay> "speed" takes a number from 0.25 to 16.',
      '<arcade-replay> "seat" takes 0, 1, 2 or none.',
    ]);
    expect(control(player, 'Speed').value).to.equal('1');
  });
});
