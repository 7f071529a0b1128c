import { expect, fixture } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/simon/index.js';
import { simon as german } from '../../../components/strings/de.js';
import { tap } from '../../support/channel.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import {
  emulateMedia,
  needs,
  resetTouch,
  sendKeys,
  sendMouse,
  touch,
} from '../../support/commands.js';
import { centreOf, click } from '../../support/pointer.js';
import { simonPlayer } from './player.js';

describe('<simon-board>', () => {
  const clock = controlledClock();
  let board, line, seen;
  const { open, watch, start, playRounds, presses } = simonPlayer(clock, (opened) => {
    ({ board, line, seen } = opened);
  });

  it('is won by a player who reads only the lit pads', async () => {
    await open();
    await playRounds(3);
    expect(seen.words('tape')).to.equal('Ti');
    expect(seen.words('detail')).to.equal('Simon says: Ti');
    expect(seen.news()).to.equal('Simon says: Ti');
    expect(seen.part('progress').value).to.equal(100);
    expect(board.shadowRoot.querySelector('.confetti')).to.exist;
    expect(await watch()).to.have.length(4);
  });

  it('enables Start between games, and the pads on the player’s turn', async () => {
    await open();
    const enabled = () => ['button', 'red', 'blue'].filter((name) => !seen.part(name).disabled);
    expect(enabled()).to.deep.equal(['button']);
    await click(seen.part('button'));
    expect(enabled()).to.deep.equal([]);
    await click(seen.part('blue'));
    await watch();
    expect(enabled()).to.deep.equal(['red', 'blue']);
    await click(seen.part('red'));
    expect(enabled()).to.deep.equal(['button']);
    expect(presses()).to.deep.equal(['red']);
  });

  it('shows a loss: the score, the round, the right pad, the codes and the best', async () => {
    await open();
    await playRounds(2);
    expect(seen.words('tape')).to.equal('T');
    await watch();
    await click(seen.part('red'));
    expect(seen.words('headline')).to.equal('You lose');
    expect(seen.words('detail')).to.equal('You reached round 3. Blue was right.');
    expect([seen.words('final-score'), seen.words('start')]).to.eql(['2', 'Start']);
    expect(seen.words('tape')).to.equal('T –');
    expect(line.heard.over).to.deep.equal([
      { game: 'simon', score: 2, decoded: 'T', finished: false },
    ]);
    await open();
    expect(seen.words('best')).to.equal('Best 2');
  });

  it('answers a press with a glow, and a hover with none', async () => {
    await open();
    await start();
    const glow = seen.part('blue').firstElementChild;
    const animate = sinon.spy(glow, 'animate');
    await sendMouse({ type: 'move', position: centreOf(seen.part('blue')) });
    expect(getComputedStyle(glow).opacity).to.equal('0');
    await sendMouse({ type: 'down' });
    expect(animate.callCount).to.equal(1);
    await sendMouse({ type: 'up' });
    expect(presses()).to.deep.equal(['blue']);
  });

  it('is played by keys alone, each held key being one press', async () => {
    await open('message="Z"');
    board.focus();
    await sendKeys({ press: 'Enter' });
    for (const keys of [['b'], ['ArrowRight', 'B'], ['b', 'b', 'ArrowLeft']]) {
      await watch();
      for (const key of keys) await sendKeys({ press: key });
    }
    await watch();
    const held = new KeyboardEvent('keydown', {
      key: 'b',
      repeat: true,
      bubbles: true,
      cancelable: true,
    });
    board.shadowRoot.activeElement.dispatchEvent(held);
    expect(held.defaultPrevented).to.equal(true);
    await sendKeys({ press: 'r' });
    expect(presses().join(' ')).to.equal('blue blue blue blue blue red red');
    expect(board.shadowRoot.activeElement).to.equal(seen.part('button'));
    await sendKeys({ press: 'Enter' });
    expect(line.state.phase).to.equal('showing');
  });

  it('gives focus back to the pad that had it', async () => {
    await open();
    await start();
    await click(seen.part('blue'));
    await watch();
    seen.part('blue').focus();
    await sendKeys({ press: ' ' });
    await clock.tickAsync(500);
    seen.part('red').focus();
    await sendKeys({ press: 'Enter' });
    expect(document.activeElement).to.equal(board);
    await watch();
    expect(board.shadowRoot.activeElement).to.equal(seen.part('red'));
    expect(presses()).to.deep.equal(['blue', 'blue', 'red']);
  });

  it('counts each tap once, also of two thumbs that overlap', async function () {
    needs(this, 'touch');
    await open();
    await start();
    await (await touch(...centreOf(seen.part('blue')))).lift();
    // The driver does not wait until the page has heard of a touch.
    await until(() => presses().length);
    await watch();
    await touch(...centreOf(seen.part('blue')));
    await touch(...centreOf(seen.part('red')));
    await resetTouch();
    await drawn();
    expect(presses()).to.deep.equal(['blue', 'blue', 'red']);
  });

  it('reads out each sequence and what came of it', async () => {
    await open();
    await playRounds(1);
    expect(seen.news()).to.equal('New letter: T.');
    await watch();
    expect(seen.news()).to.equal('Your turn: Blue, Red.');
    await click(seen.part('red'));
    expect(seen.news()).to.include('You lose. You reached round 2. Blue was right.');
  });

  it('sounds each pad’s tone and a buzz, unless muted, and remembers that', async () => {
    const pitches = sinon.spy(AudioParam.prototype, 'exponentialRampToValueAtTime');
    const heard = () => pitches.args.map(([hz]) => hz).filter((hz) => hz > 1 && hz < 400);
    await open();
    await playRounds(1);
    await watch();
    await click(seen.part('red'));
    expect(heard()).to.deep.equal([209, 209, 209, 310, 42]);
    await click(seen.part('mute'));
    await start();
    expect(heard()).to.have.length(5);
    await open();
    expect(seen.part('mute').getAttribute('aria-pressed')).to.equal('true');
  });

  it('makes no sound before the player’s own gesture', async () => {
    const started = sinon.spy(AudioScheduledSourceNode.prototype, 'start');
    await open();
    seen.part('button').click();
    await board.updateComplete;
    expect(await watch()).to.have.length(1);
    expect(started.callCount).to.equal(0);
  });

  it('starts a showing over when it has been out of sight', async () => {
    await open();
    await playRounds(1);
    await clock.tickAsync(1600);
    expect(line.state.lit).to.equal('red');
    board.style.translate = '0 -2000px';
    await until(() => !line.heard.presence.at(-1).visible);
    await clock.tickAsync(9000);
    board.style.translate = '';
    await until(() => line.heard.presence.at(-1).visible);
    expect(await watch()).to.deep.equal(['blue', 'red']);
  });

  it('has no tape in classic mode', async () => {
    await open('mode=" Classic "');
    expect(seen.part('tape')).to.equal(null);
    expect(seen.part('progress')).to.exist;
  });

  it('shows a message as text', async () => {
    await open('message="<e>"');
    await playRounds(1);
    expect(seen.words('detail')).to.equal('Simon says: <e>');
  });

  it('takes other words, in whole or in part', async () => {
    await open();
    board.strings = german;
    await board.updateComplete;
    expect(seen.part('red').getAttribute('aria-label')).to.equal('Rot');
    expect(seen.part('stage').lang).to.equal('de');
    board.strings = { start: 'Go', title: undefined };
    await board.updateComplete;
    expect([seen.words('button'), seen.words('headline')]).to.deep.equal(['Go', 'Simon']);
  });

  it('does not move with reduced motion', async function () {
    needs(this, 'emulateMedia');
    await emulateMedia({ reducedMotion: 'reduce' });
    await open('message="E"');
    const animate = sinon.spy(seen.part('red'), 'animate');
    await playRounds(1);
    const declared = board.shadowRoot.getAnimations().filter((motion) => motion.animationName);
    await emulateMedia();
    expect([declared.length, animate.callCount]).to.deep.equal([0, 0]);
  });
});

describe('<simon-board>’s accessibility', () => {
  for (const scheme of ['light', 'dark']) {
    it(`passes axe in every phase, on a ${scheme} page`, async () => {
      const board = await fixture(`<simon-board style="color-scheme: ${scheme}"></simon-board>`);
      const line = tap((board.channel = new EventTarget()), 'simon');
      await board.updateComplete;
      for (const phase of ['idle', 'showing', 'listening', 'resting', 'lost', 'paused']) {
        line.emit('state', {
          phase: phase === 'paused' ? 'listening' : phase,
          paused: phase === 'paused',
          canSetMode: true,
          round: 20,
          lit: null,
          progress: 50,
          decoded: 'HELLO WORLD AGAIN',
        });
        await board.updateComplete;
        board.shadowRoot.getAnimations().forEach((animation) => animation.finish());
        await expect(board).to.be.accessible();
      }
    });
  }
});
