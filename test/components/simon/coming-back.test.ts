import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/simon/index.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { needs, sendKeys, touch } from '../../support/commands.js';
import { centreOf, click } from '../../support/pointer.js';
import { simonPlayer } from './player.js';

describe('A player who leaves Simon', () => {
  const clock = controlledClock();
  let board, line, seen, field;
  const { open, watch, start, playRounds, lose, presses } = simonPlayer(clock, (opened) => {
    ({ board, line, seen, field } = opened);
  });

  it('for a text field hears no showing, and gets all of it on Resume', async () => {
    await open();
    await playRounds(1);
    await clock.tickAsync(900);
    await click(field);
    const sounded = sinon.spy(AudioScheduledSourceNode.prototype, 'start');
    await clock.tickAsync(9000);
    expect(line.state).to.include({ phase: 'showing', paused: true, lit: null });
    expect([sounded.callCount, seen.words('headline')]).to.eql([0, 'Paused']);
    expect(document.activeElement === field).to.equal(true);
    expect(seen.words('button')).to.equal('Resume');
    expect(await start()).to.eql(['blue', 'red']);
  });

  it('makes no move with a swipe over a pad', async function () {
    needs(this, 'touch');
    await open();
    await start();
    await click(field);
    const [x, y] = centreOf(seen.part('red'));
    const finger = await touch(x - 30, y);
    await finger.moveTo(x - 30, y - 60);
    await finger.lift();
    expect(presses()).to.eql([]);
    expect(line.state).to.include({ phase: 'listening', paused: true });
  });

  it('by scrolling away keeps the arrows, and finds the game waiting', async () => {
    await open();
    await start();
    board.style.translate = '0 -2000px';
    await until(() => line.state.paused);
    const keys = [];
    board.addEventListener('keydown', (event) => event.defaultPrevented || keys.push(event.key));
    for (const press of ['ArrowLeft', 'Enter']) await sendKeys({ press });
    expect(keys).to.eql(['ArrowLeft', 'Enter']);
    expect(line.state).to.include({ phase: 'listening', paused: true });
  });

  it('with Pause, P or Esc goes on in mid-sequence', async () => {
    await open();
    await playRounds(1);
    await watch();
    await click(seen.part('blue'));
    await click(seen.part('pause'));
    expect(board.shadowRoot.activeElement === seen.part('button')).to.equal(true);
    expect(seen.news()).to.equal('Paused.');
    const paused = [];
    for (const press of ['r', 'Enter', 'p', 'Escape']) {
      await sendKeys({ press });
      paused.push(line.state.paused);
    }
    expect(paused).to.eql([true, false, true, false]);
    await sendKeys({ press: 'r' });
    expect(line.state).to.include({ phase: 'resting', round: 2 });
  });

  it('by a reload keeps the best, and continues with that round shown again', async () => {
    await open('seed="3"');
    await playRounds(3);
    const sequence = await watch();
    await click(seen.part(sequence[0]));
    await click(field);
    await open('seed="3"');
    expect([seen.words('headline'), seen.words('best')]).to.eql(['Simon', 'Best 3']);
    await click(seen.part('continue'));
    expect(document.activeElement === board).to.equal(true);
    expect(await watch()).to.eql(sequence);
  });

  it('is offered no game that was lost, given up for a new one, or of other options', async () => {
    await open('seed="3"');
    await playRounds(2);
    await open('seed="4"');
    expect(!!seen.part('continue')).to.equal(false);
    await open('seed="3"');
    await playRounds(0);
    await lose();
    await open('seed="3"');
    expect(!!seen.part('continue')).to.equal(false);
  });

  it('by a reload keeps the letters earned of a message, until it is finished', async () => {
    await open('message="Tea"');
    await playRounds(2);
    await lose();
    await open('message="Tee"');
    expect(seen.words('tape')).to.equal('Simon has something to say');
    await open('message="Tea"');
    expect(seen.words('tape')).to.equal('Te');
    await playRounds(2);
    expect(seen.words('detail')).to.equal('Simon says: Tea');
    await lose();
    await open('message="Tea"');
    expect(seen.words('tape')).to.equal('Simon has something to say');
  });

  it('is told of a new best only for beating the old one', async () => {
    await open('seed="3"');
    const verdicts = [];
    for (const rounds of [1, 2, 2]) {
      await playRounds(rounds);
      await lose();
      await drawn();
      verdicts.push([seen.words('verdict'), seen.words('best')]);
    }
    expect(verdicts).to.eql([
      [undefined, 'Best 1'],
      ['New best!', 'Best 2'],
      [undefined, 'Best 2'],
    ]);
  });
});
