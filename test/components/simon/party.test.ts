import { expect, fixtureCleanup, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/replay/index.js';
import '../../../components/simon/index.js';
import { simon as german } from '../../../components/strings/de.js';
import { createSimon } from '../../../models/index.js';
import { other } from '../../models/simon/playing.js';
import { tap } from '../../support/channel.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { sendKeys, sendMouse } from '../../support/commands.js';
import { centreOf, click } from '../../support/pointer.js';
import { seeBoard } from './board.js';
import { cleanUp } from './player.js';

describe('a party on <simon-board>', () => {
  const clock = controlledClock();
  let board, line, seen;

  afterEach(cleanUp);

  const words = (name) => seen.words(name)?.replace(/[\u2068\u2069]/g, '');
  const takesPresses = () => !seen.part('red').disabled;

  /** Lets time pass until `isDone`, and gives the pads that lit, each with how long it was lit. */
  async function watchUntil(isDone, during = () => {}) {
    const flashes = [];
    for (let before, ms = 0; !isDone(); ms += 50) {
      if (ms > 60_000) throw new Error(`It never came to pass: ${isDone}`);
      during(50);
      await clock.tickAsync(50);
      const pad = ['red', 'blue'].find((each) => seen.part(each).part.contains('lit'));
      if (pad && pad !== before) flashes.push({ pad, ms: 0 });
      if (pad) flashes.at(-1).ms += 50;
      before = pad;
    }
    return flashes;
  }
  const watch = async (...how) => (await watchUntil(...how)).map(({ pad }) => pad);

  describe('on one screen', () => {
    async function open(attributes) {
      fixtureCleanup();
      const model = fixtureSync(`<simon-model ${attributes}>
        <simon-board style="width: 400px; height: 560px"></simon-board>
      </simon-model>`);
      board = model.querySelector('simon-board');
      [line, seen] = [tap(model, 'simon'), seeBoard(board)];
      await until(() => seen.part('players'));
      await drawn();
    }
    const toCurtain = () => watch(() => seen.part('answer'));
    async function answer(pads, button = 'answer') {
      await clock.tickAsync(500);
      await sendKeys({ press: 'Shift' });
      seen.part(button).click();
      await drawn();
      const again = await watch(takesPresses);
      for (const pad of pads) await sendKeys({ press: pad[0] });
      return again;
    }

    // First, while the party's rules are still to be fetched.
    it('keeps an intent that comes before the rules do', async () => {
      const model = fixtureSync('<simon-model players="Ann, Bo" storage="none"></simon-model>');
      line = tap(model, 'simon');
      line.send({ type: 'start' });
      await until(() => line.state?.phase === 'showing');
      expect(line.heard.refused).to.eql([]);
    });

    it('calls each person in turn, and crowns the last one in', async () => {
      await open('players="Ann, Bo" message="Ti"');
      await click(seen.part('button'));
      let pads = await toCurtain();
      expect(words('dialog')).to.include('Ann, your turn');
      expect(seen.news()).to.match(/^Blue\. .?Ann.?, your turn/);
      await answer(pads);
      await toCurtain();
      expect(words('dialog')).to.include('Bo, your turn');
      expect(await answer(pads, 'watch-again')).to.eql(pads);
      expect([words('headline'), words('tape')]).to.eql(['Everyone got it', 'T']);

      pads = await toCurtain();
      expect(words('dialog')).to.include('Bo, your turn');
      await answer([pads[0], other(pads[1])]);
      expect(words('headline')).to.equal('Wrong pad');
      await toCurtain();
      await answer(pads);
      await until(() => seen.part('standings'));
      expect(words('dialog')).to.include('Ann wins!');
      expect(words('standings')).to.equal('1 Ann 2 2 Bo 1');
      expect(line.heard.over[0].winners).to.eql([0]);

      await open('message="Ti" players="Ann, Bo"');
      board.parentElement.players = null;
      await until(() => words('headline') === 'Simon');
      expect(line.status.best).to.equal(null);
    });

    it('looks and sounds the same whichever pad is pressed', async () => {
      const traces = [];
      for (const message of ['I', 'M']) {
        await open(`players="Ann, Bo" message="${message}" storage="none"`);
        await click(seen.part('button'));
        const pads = await toCurtain();
        const [play, animate] = [
          sinon.spy(board.sound, 'play'),
          sinon.spy(Element.prototype, 'animate'),
        ];
        await answer(pads);
        const html = board.shadowRoot.querySelector('.party').outerHTML.replace(/\s/g, '');
        // A silent note opens the audio device, whenever that is ready.
        const notes = play.args.filter(([note]) => note?.volume !== 0);
        traces.push({ html, notes, animations: animate.callCount });
        sinon.restore();
      }
      expect(traces[0].notes).not.to.eql([]);
      expect(traces[0]).to.eql(traces[1]);
    });

    it('takes no press from a double click on Answer', async () => {
      await open('players="Ann, Bo"');
      await click(seen.part('button'));
      await toCurtain();
      await drawn();
      await clock.tickAsync(1000);
      const position = centreOf(seen.part('answer'));
      for (let count = 0; count < 2; count++) await sendMouse({ type: 'click', position });
      await watch(takesPresses);
      expect(words('headline')).to.equal('Ann, your turn');
    });

    it('needs no curtain for one person among bots, and speaks the board’s language', async () => {
      await open('players="Ann, Bolt:hard"');
      board.strings = { ...german, party: { keys: 'Los!' } };
      await click(seen.part('button'));
      const [pad] = await watch(takesPresses);
      expect([words('headline'), words('detail')]).to.eql(['Du bist dran', 'Los!']);
      await click(seen.part(pad));
      await watch(() => words('headline') === 'Alle richtig');
    });

    it('starts a showing over after a pause, and keeps answers through a reload', async () => {
      await open('players="Ann, Bo"');
      await click(seen.part('button'));
      await watch(() => seen.part('lit'));
      board.pause();
      await clock.tickAsync(5000);
      board.resume();
      const pads = await toCurtain();
      expect(pads).to.have.length(1);
      await answer(pads);

      await open('players="Ann, Bo"');
      await click(seen.part('continue'));
      await toCurtain();
      expect(words('dialog')).to.include('Bo, your turn');
      expect(await answer(pads, 'watch-again')).to.eql(pads);
      expect(words('headline')).to.equal('Everyone got it');
    });

    it('has a replay that plays beside a model for one', async () => {
      const model = createSimon({ players: [{ name: 'Ann' }, { name: 'Bo' }] });
      model.send({ type: 'start' });
      model.advance(5000);
      for (const [seat, pad] of ['red', 'blue'].entries()) model.send({ type: 'press', seat, pad });
      const player = fixtureSync('<arcade-replay><simon-board></simon-board></arcade-replay>');
      seen = seeBoard(player.querySelector('simon-board'));
      player.replay = model.replay();
      await until(() => player.querySelector('simon-board').shadowRoot && seen.part('players'));
      await drawn();
      player.play();
      expect(await watch(() => seen.part('standings'))).to.have.length(1);
    });
  });

  describe('at the far end of a bad connection', () => {
    /** A board in seat 0 of a model that has reached round 4. `link.isHeld` holds states back. */
    async function connectSeat(model = inRoundFour()) {
      fixtureCleanup();
      board = fixtureSync('<simon-board muted style="width: 400px; height: 560px"></simon-board>');
      const channel = new EventTarget();
      [line, seen] = [tap(channel, 'simon'), seeBoard(board)];
      board.channel = channel;
      await board.updateComplete;
      const waiting = [];
      const link = {
        model,
        isHeld: false,
        status: (more) => line.emit('status', { protocol: 1, connected: true, seat: 0, ...more }),
        pass(ms = 0) {
          model.advance(ms);
          waiting.push(model.view(null), model.view(0));
          if (!link.isHeld) for (const state of waiting.splice(0)) line.emit('state', state);
        },
      };
      channel.addEventListener('simon-intent', ({ detail }) => link.isHeld || model.send(detail));
      link.status();
      link.pass();
      await until(() => seen.part('players'));
      await drawn();
      return link;
    }

    const SEQUENCE = ['red', 'red', 'blue', 'red'];

    function inRoundFour() {
      const model = createSimon({ players: [{ name: 'Ann' }, { name: 'Bo' }], message: 'F' });
      model.send({ type: 'start' });
      while (model.view().round < 4) {
        model.advance(100);
        for (const seat of [0, 1]) {
          for (const pad of SEQUENCE) model.send({ type: 'press', seat, pad });
        }
      }
      return model;
    }

    async function press(pads) {
      board.focus();
      for (const pad of pads) await sendKeys({ press: pad[0] });
    }

    it('gives each flash its whole time when states come in a bunch', async () => {
      const link = await connectSeat();
      const first = await watchUntil(() => seen.part('lit'), link.pass);
      link.isHeld = true;
      await watchUntil(() => !seen.part('lit'), link.pass);
      link.pass(7000);
      await clock.tickAsync(7000);
      expect(takesPresses()).to.equal(false);
      link.isHeld = false;
      const rest = await watchUntil(takesPresses, link.pass);
      expect([...first, ...rest].map(({ pad }) => pad)).to.eql(SEQUENCE);
      for (const { ms } of rest) expect(ms).to.be.closeTo(link.model.view().flashMs, 55);
      await press(SEQUENCE);
      expect(link.model.view(0).answer.verdict).to.equal('right');
    });

    it('takes presses before the rules have asked for them', async () => {
      const link = await connectSeat();
      await watch(() => link.model.view().shown.length === 4, link.pass);
      link.isHeld = true;
      await watch(takesPresses, link.pass);
      await press(SEQUENCE);
      expect(line.heard.intent).to.eql([]);
      link.isHeld = false;
      await watch(() => words('headline') === 'Well done', link.pass);
    });

    it('shows all of the sequence after a reload, during the showing or the answer', async () => {
      const { model, pass } = await connectSeat();
      await watch(() => model.view().shown.length === 3, pass);
      expect(await watch(takesPresses, (await connectSeat(model)).pass)).to.eql(SEQUENCE);
      await press(SEQUENCE.slice(0, 3));
      expect(await watch(takesPresses, (await connectSeat(model)).pass)).to.eql(SEQUENCE);
      await press(SEQUENCE);
      expect(model.view(0).answer.verdict).to.equal('right');
    });

    it('sends an answer again that a dying connection swallowed', async () => {
      const link = await connectSeat();
      await watch(takesPresses, link.pass);
      link.isHeld = true;
      await press(SEQUENCE);
      link.status({ connected: false, cutOff: true });
      await drawn();
      link.isHeld = false;
      link.status();
      await watch(() => words('headline') === 'Well done', link.pass);
    });

    it('starts over for a player who was cut off half-way through the answer', async () => {
      const link = await connectSeat();
      await watch(takesPresses, link.pass);
      await press(SEQUENCE.slice(0, 2));
      link.status({ connected: false, cutOff: true });
      await clock.tickAsync(5000);
      link.status();
      expect(await watch(takesPresses, link.pass)).to.eql(SEQUENCE);
      await press(SEQUENCE);
      expect(link.model.view(0).answer.verdict).to.equal('right');
    });
  });
});
