import { expect } from '@open-wc/testing';
import '../../../components/debris/index.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { click } from '../../support/pointer.js';
import { hands, holding, realGame, RELEASED, scriptedGame } from './field.js';

describe('<debris-field> with a keyboard', () => {
  const clock = controlledClock();
  const keys = hands();

  async function started(setup?) {
    const game = await realGame(setup);
    await click(game.part('start'));
    return game;
  }

  for (const [controls, ...names] of [
    [{ turn: -1 }, 'ArrowLeft', 'a'],
    [{ turn: 1 }, 'ArrowRight', 'd'],
    [{ thrust: true }, 'ArrowUp', 'w'],
    [{ fire: true }, 'z', 'Space'],
  ]) {
    it(`holds ${JSON.stringify(controls)} for as long as ${names.join(' or ')} is down`, async () => {
      const { line } = await started();
      for (const name of names) {
        await keys.down(name);
        expect(line.heard.intent.at(-1)).to.deep.equal(holding(controls));
        await keys.up(name);
        expect(line.heard.intent.at(-1)).to.deep.equal(RELEASED);
      }
    });
  }

  it('goes on turning while either of two keys for it is down', async () => {
    const { line } = await started();
    await keys.down('ArrowRight');
    await keys.press('d');
    await clock.tickAsync(100);
    expect(line.state.ship.spin).to.be.above(0);
  });

  it('fires for a tap that is shorter than a tick', async () => {
    const { line } = await started();
    await keys.press('z');
    await clock.tickAsync(50);
    expect(line.state.shots).to.have.length(1);
  });

  for (const [layout, key, code, controls] of [
    ['Caps Lock', 'Z', 'KeyZ', { fire: true }],
    ['QWERTZ, by the letter', 'z', 'KeyY', { fire: true }],
    ['QWERTZ, by the place', 'y', 'KeyZ', { fire: true }],
    ['AZERTY, by the letter', 'z', 'KeyW', { fire: true }],
    ['AZERTY, by the place', 'w', 'KeyZ', { fire: true }],
    ['Cyrillic', 'я', 'KeyZ', { fire: true }],
    ['Cyrillic, turning', 'ф', 'KeyA', { turn: -1 }],
  ]) {
    // No driver can switch the layout, so these events are made by hand.
    it(`understands ${layout}`, async () => {
      const { line, part } = await started();
      for (const type of ['keydown', 'keyup']) {
        part('stage').dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
      }
      expect(line.heard.intent.slice(1)).to.deep.equal([holding(controls), RELEASED]);
    });
  }

  it('keeps game keys from the page, and lets others and modified ones through', async () => {
    const { page, line } = await started();
    const reached = [];
    const scrolling = [];
    page.addEventListener('keydown', (event) => reached.push(event.key));
    page.addEventListener('keydown', (event) => scrolling.push(event), true);
    for (const key of ['ArrowDown', 'Space', 'ArrowUp', 'q']) await keys.press(key);
    const sent = line.heard.intent.length;
    await keys.down('Control');
    await keys.press('z');
    expect(reached).to.deep.equal(['q', 'Control', 'z']);
    expect(scrolling.slice(0, 3).map((event) => event.defaultPrevented)).to.not.include(false);
    expect(line.heard.intent).to.have.length(sent);
  });

  /** Presses each key, and gives those that the game kept from the page. */
  async function takenOf(...names) {
    const events = [];
    const note = (event) => events.push(event);
    addEventListener('keydown', note, true);
    for (const name of names) await keys.press(name);
    removeEventListener('keydown', note, true);
    return names.filter((_, at) => events[at].defaultPrevented);
  }

  it('leaves to the page the keys that the title has no use for', async () => {
    const { field, line } = await realGame();
    field.focus();
    expect(await takenOf('ArrowDown', 'ArrowUp', 'ArrowLeft', 'z', 'Escape')).to.eql([]);
    expect(await takenOf('ArrowRight', 'Space')).to.have.length(2);
    expect(line.state).to.include({ phase: 'title', difficulty: 'easy' });
  });

  it('takes no key while it is out of sight, and is paused as it was on its return', async () => {
    const { page, line, focused } = await started();
    page.style.cssText = 'position: fixed; top: -2500px';
    await until(() => line.state.phase === 'paused');
    await drawn();
    expect(await takenOf('ArrowDown', 'ArrowUp', 'Space', 'Enter', 'Escape')).to.eql([]);
    page.style.cssText = '';
    await until(() => focused() === 'Resume');
    expect(line.state.phase).to.equal('paused');
  });

  it('does not start a run with a second Enter on Quit', async () => {
    const { line } = await started();
    for (const key of ['Escape', 'ArrowDown', 'Enter', 'Enter']) await keys.press(key);
    expect(line.state.phase).to.equal('title');
  });

  it('leaves the arrows to the volume slider', async () => {
    const { field, part } = await started();
    await keys.press('Escape');
    part('volume').querySelector('input').focus();
    await keys.press('ArrowLeft');
    expect(field.volume).to.equal(0.95);
    await keys.press('ArrowRight');
    expect(field.volume).to.equal(1);
  });

  it('starts, pauses, resumes and quits with keys alone', async () => {
    const { line, focused, field } = await realGame();
    field.focus();
    for (const [key, phase, button] of [
      ['Enter', 'playing'],
      ['Escape', 'paused', 'Resume'],
      ['z', 'paused', 'Resume'],
      ['Escape', 'playing'],
      ['Escape', 'paused', 'Resume'],
      ['Space', 'playing'],
      ['Escape', 'paused', 'Resume'],
      ['ArrowDown', 'paused', 'Quit'],
      ['ArrowLeft', 'paused', 'Resume'],
      ['Tab', 'paused', 'Quit'],
      ['Enter', 'title', 'Start'],
    ]) {
      await keys.press(key);
      expect(line.state.phase, key).to.equal(phase);
      if (button) expect(focused(), key).to.equal(button);
    }
    expect(line.heard.refused).to.deep.equal([]);
  });

  it('moves focus from Mute to Resume on a pause, and fires with Space meanwhile', async () => {
    const { line, part, field, focused } = await started();
    await click(part('mute'));
    await keys.press('Space');
    expect(field.muted).to.equal(false);
    expect(line.heard.intent.at(-2)).to.deep.equal(holding({ fire: true }));
    await keys.press('Escape');
    expect(focused()).to.equal('Resume');
  });

  it("leaves a host's dialog open when Esc opens or closes the pause menu", async () => {
    const { page, line, part } = await realGame({ around: 'dialog' });
    page.showModal();
    await drawn();
    await click(part('start'));
    for (const phase of ['paused', 'playing', 'paused']) {
      await keys.press('Escape');
      expect([line.state.phase, page.open]).to.deep.equal([phase, true]);
    }
    await click(part('quit'));
    await keys.press('Escape');
    await until(() => !page.open);
  });

  for (const key of ['Space', 'z']) {
    it(`keeps the end screen up under ${key}, held or hammered at the death`, async () => {
      const { field, line, show, focused } = await scriptedGame();
      const starts = () => line.heard.intent.filter(({ type }) => type === 'start').length;
      await show({});
      field.focus();
      await keys.down(key);
      await show({ phase: 'lost' });
      await keys.up(key);
      await keys.down(key);
      await clock.tickAsync(2000);
      await keys.down(key);
      await keys.up(key);
      expect([focused(), starts()]).to.deep.equal(['Play again', 0]);
      await clock.tickAsync(500);
      await keys.press('Space');
      expect(starts()).to.equal(1);
    });
  }

  for (const key of ['Space', 'ArrowRight']) {
    it(`leaves the end screen alone under ${key}, long held and let go just before`, async () => {
      const { field, line, show, focused } = await scriptedGame();
      await show({});
      field.focus();
      await keys.down(key);
      await clock.tickAsync(2000);
      await keys.up(key);
      await show({ phase: 'lost' });
      await keys.press(key);
      expect([focused(), line.heard.intent.at(-1)]).to.deep.equal(['Play again', RELEASED]);
    });
  }

  for (const [how, leave] of Object.entries({
    'focus moves to a text box': (page) => click(page.querySelector('input')),
    'the window loses focus': () => dispatchEvent(new Event('blur')),
    'it is scrolled out of sight': (page) => page.style.setProperty('margin-top', '3000px'),
    'the tab is hidden': () => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    },
  })) {
    it(`pauses and lets go of the keys when ${how}`, async () => {
      const { page, line } = await started();
      await keys.down('ArrowLeft');
      await leave(page);
      await until(() => line.state.phase === 'paused');
      expect(line.heard.intent.slice(-2)).to.deep.include(RELEASED);
      expect(line.heard.refused).to.eql([]);
    });
  }

  it('pauses in an iframe, and leaves the focus with the page outside', async () => {
    const { page, field, line } = await realGame();
    const input = page.querySelector('input');
    const frame = page.appendChild(document.createElement('iframe'));
    frame.style.cssText = 'position: fixed; inset: 0';
    frame.contentDocument.body.append(line.channel);
    await drawn();
    field.focus();
    await keys.press('Enter');
    expect(line.state.phase).to.equal('playing');
    input.focus();
    await until(() => line.state.phase === 'paused');
    await drawn();
    expect(document.activeElement === input).to.equal(true);
  });

  it('does not pause a game that is played elsewhere', async () => {
    const { line, show } = await scriptedGame();
    await show({});
    dispatchEvent(new Event('blur'));
    await keys.press('z');
    expect(line.heard.intent).to.deep.equal([]);
  });
});
