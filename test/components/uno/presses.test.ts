import { expect } from '@open-wc/testing';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { needs, sendKeys, touch } from '../../support/commands.js';
import { centreOf } from '../../support/pointer.js';
import { LIFT, sitDown } from './table.js';

const TWO = { players: 'Ann, Bo', hands: ['red-5 green-7 green-8', 'red-1 blue-2 yellow-9'] };

async function keys(see, ...presses) {
  for (const press of presses) {
    await sendKeys({ press });
    await see.settled();
  }
}

/** Whether the table kept a key from the page. */
function takes(see, init) {
  const event = new KeyboardEvent('keydown', {
    bubbles: true,
    composed: true,
    cancelable: true,
    ...init,
  });
  see.root.activeElement.dispatchEvent(event);
  return event.defaultPrevented;
}

describe('a repeated press at a <uno-table>', () => {
  const time = controlledClock();

  for (const [name, key] of Object.entries({ Enter: 'Enter', Space: ' ' })) {
    it(`of ${name} on a card neither lifts the next curtain nor plays that hand`, async () => {
      const see = await sitDown(TWO);
      await see.click(LIFT);
      await keys(see, key, key, key);
      expect([see.dialog(), see.hand(), see.channel.state.top]).to.eql(['Bo’s turn', [], 'red-5']);
      time.tick(500);
      await keys(see, key, key);
      expect([see.hand().length, see.channel.state.top]).to.eql([3, 'red-5']);
    });
  }

  for (const run of [
    ['Enter', ' '],
    [' ', 'Enter'],
    ['Enter', 'ArrowRight', 'Enter', 'x', ' '],
  ]) {
    it(`of the keys ${JSON.stringify(run)} leaves the next curtain down`, async () => {
      const see = await sitDown(TWO);
      await see.click(LIFT);
      for (const key of run) {
        await keys(see, key);
        time.tick(300);
      }
      expect([see.dialog(), see.hand()]).to.eql(['Bo’s turn', []]);
      time.tick(200);
      await keys(see, 'Enter');
      expect(see.hand()).to.have.length(3);
    });
  }

  it('of Enter, while the device is stalled, leaves the next curtain down', async () => {
    const see = await sitDown(TWO);
    await see.click(LIFT);
    await keys(see, 'Enter');
    time.jump(3000);
    await keys(see, 'Enter');
    expect([see.dialog(), see.hand()]).to.eql(['Bo’s turn', []]);
  });

  it('of a key that waited in the queue from before the curtain leaves it down', async () => {
    const see = await sitDown(TWO);
    await see.click(LIFT);
    time.tick(2000);
    see.channel.send({ type: 'play', seat: 0, card: 'red-5' });
    await see.settled();
    time.tick(2000);
    const backdate = (event) => Object.defineProperty(event, 'timeStamp', { value: 1500 });
    addEventListener('keydown', backdate, { capture: true, once: true });
    await keys(see, 'Enter');
    expect([see.dialog(), see.hand()]).to.eql(['Bo’s turn', []]);
  });

  it('of Enter on Done leaves the curtain down', async () => {
    const see = await sitDown({ ...TWO, position: { drawPile: ['blue-6'] } });
    await see.click(LIFT);
    await keys(see, 'd');
    see.button('Done').focus();
    await keys(see, 'Enter', 'Enter');
    expect([see.dialog(), see.hand()]).to.eql(['Bo’s turn', []]);
  });

  it('of Enter on a wild picks no colour, and on the last card does not skip the results', async () => {
    const see = await sitDown({ ...TWO, seat: 0, hands: ['wild', 'blue-1'] });
    see.table.focus();
    await keys(see, 'Enter', 'Enter');
    expect(see.dialog()).to.equal('Choose a colour');
    time.tick(500);
    await keys(see, 'Enter', 'Enter');
    expect(see.dialog()).to.equal('Ann wins the round');
  });

  it('of Enter on New game leaves the form open', async () => {
    const see = await sitDown();
    see.table.focus();
    await keys(see, 'Enter', 'Enter');
    expect(see.dialog()).to.equal('New game');
  });

  it('of a finger does not press what the first tap put under it', async function () {
    needs(this, 'touch');
    const see = await sitDown({ ...TWO, seat: 0, hands: ['wild-draw4 green-7', 'blue-1'] });
    await see.press('Wild Draw Four', 'red');
    see.table.seat = null;
    await see.settled();
    await see.press(LIFT);
    const spot = centreOf(see.button(/^Accept/));
    const pointers = [];
    see.root.addEventListener('pointerdown', ({ pointerType }) => pointers.push(pointerType));
    for (let tap = 0; tap < 2; tap++) {
      await (await touch(...spot)).lift();
      await drawn();
    }
    await until(() => see.hand().length !== 1 && pointers.length === 2);
    await drawn();
    expect([pointers, see.hand().length]).to.eql([['touch', 'touch'], 5]);
  });

  it('of U leaves UNO called', async () => {
    const see = await sitDown({ ...TWO, seat: 0, hands: ['red-5 red-6', 'blue-1'] });
    see.table.focus();
    await keys(see, 'u', 'u', 'Enter');
    expect(see.news()).to.include('Ann called UNO!');
  });
});

describe('keys at a <uno-table>', () => {
  controlledClock();

  it('draw, call, catch and jump in on a Russian layout', async () => {
    const hands = ['red-1 blue-8', 'green-1', 'red-1 red-2'];
    const position = { turn: 2, drawPile: ['blue-1', 'blue-2'] };
    const see = await sitDown({ seat: 0, hands, position, jumpIn: true });
    see.table.focus();
    see.channel.send({ type: 'play', seat: 2, card: 'red-1' });
    takes(see, { key: 'с', code: 'KeyC' });
    takes(see, { key: 'в', code: 'KeyD' });
    expect(see.channel.heard.intent.slice(1).map(({ type }) => type)).to.eql(['catch', 'draw']);

    const other = await sitDown({
      seat: 0,
      hands: ['red-3 blue-8', 'green-1'],
      position: { turn: 1 },
      jumpIn: true,
    });
    other.table.focus();
    takes(other, { key: 'г', code: 'KeyU' });
    takes(other, { key: 'о', code: 'KeyJ' });
    expect(other.channel.heard.intent).to.eql([
      { type: 'play', seat: 0, card: 'red-3', uno: true },
    ]);
  });

  it('do not start or close New game while an input method composes a name', async () => {
    const see = await sitDown();
    await see.click('New game');
    see.root.querySelector('[aria-label="Name of player 1"]').focus();
    for (const key of ['Enter', 'Escape']) {
      takes(see, { key, isComposing: true });
      takes(see, { key, keyCode: 229 });
    }
    await see.settled();
    expect(see.dialog()).to.equal('New game');
  });

  it('are left to the page when they have no use', async () => {
    const see = await sitDown(TWO);
    const taken = (...names) => names.filter((key) => takes(see, { key }));
    see.table.focus();
    expect(taken('ArrowDown', 'End', 'c', 'd', 'j', 'u')).to.eql([]);
    await see.press(LIFT);
    expect(taken('ArrowDown', 'c', 'j', 'u', 'd')).to.eql(['ArrowDown', 'd']);
  });

  it('are left to the page while the table is out of sight', async () => {
    const see = await sitDown({ ...TWO, seat: 0 });
    see.table.focus();
    see.table.style.translate = '0 -3000px';
    await drawn();
    await keys(see, 'd', 'Enter', 'Escape');
    expect([see.channel.heard.intent, see.dialog()]).to.eql([[], undefined]);
  });

  it('find the focus on Accept when a stack comes and nothing can be added', async () => {
    const hands = ['red-5 blue-6', 'red-draw2 red-1 red-2'];
    const see = await sitDown({ seat: 0, rules: 'house-3', hands, position: { turn: 1 } });
    see.button('blue 6').focus();
    see.channel.send({ type: 'play', seat: 1, card: 'red-draw2' });
    await see.settled();
    expect(see.focused()).to.match(/^Accept/);
  });

  it('do not let a person catch herself, when a Skip gives her the turn back', async () => {
    const see = await sitDown({ ...TWO, hands: ['red-skip red-5', 'blue-1'] });
    await see.click(LIFT, 'red Skip');
    expect(see.offers(/^Catch/)).to.equal(false);
    await keys(see, 'c');
    expect(see.hand()).to.eql(['red 5']);
  });
});
