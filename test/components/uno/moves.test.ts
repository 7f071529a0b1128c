import { expect } from '@open-wc/testing';
import { controlledClock, drawn } from '../../support/clock.js';
import { emulateMedia, needs, sendKeys, touch } from '../../support/commands.js';
import { centreOf } from '../../support/pointer.js';
import { LIFT, nameOf, sitDown, words } from './table.js';

const asAnn = (hand, options) =>
  sitDown({
    players: 'Ann, Bo, Cy',
    seat: 0,
    hands: [hand, 'blue-1 blue-2', 'green-1'],
    ...options,
  });

describe('moves at a <uno-table>', () => {
  const time = controlledClock();

  it('cancels a colour and a swap partner with nothing sent', async () => {
    const see = await asAnn('wild-swap red-5 red-6');
    await see.click('Swap Hands', 'Cancel', 'Swap Hands', 'green', 'Cancel', 'Swap Hands');
    expect(see.focused()).to.equal('red');
    await sendKeys({ press: 'Escape' });
    expect([see.dialog(), see.focused()]).to.eql([undefined, 'Swap Hands']);
    expect(see.channel.heard.intent).to.eql([]);
    await see.click('Swap Hands', 'yellow', 'Cy 1 card');
    expect(see.channel.heard.intent).to.eql([
      { type: 'play', seat: 0, card: 'wild-swap', color: 'yellow', target: 2 },
    ]);
  });

  it('asks for no partner when Swap Hands is the last card', async () => {
    const see = await asAnn('wild-swap');
    await see.press('Swap Hands', 'red');
    expect(see.dialog()).to.equal('Ann wins the round');
  });

  it('asks for the colour of an opening wild, with the hand in reach', async () => {
    const see = await asAnn('red-5 blue-6', { position: { top: undefined, drawPile: ['wild'] } });
    await see.press('blue 6');
    expect(see.words('prompt')).to.equal('Choose a colour first.');
    await see.press('blue', 'blue 6');
    expect(see.channel.state.top).to.equal('blue-6');
  });

  it('says why a card cannot be played', async () => {
    const see = await asAnn('red-5 red-6 blue-7', { position: { drawPile: ['green-9'] } });
    await see.press('blue 7');
    expect(see.news()).to.equal('That card matches neither the colour nor the top card.');
    await see.press(/^Draw/, 'red 5');
    expect(see.words('prompt')).to.equal('After drawing, you may play only the drawn card.');
    await see.press('Pass', 'red 5');
    expect(see.words('prompt')).to.equal('It is not your turn.');
  });

  it('draws until playable with one press, marks the cards and logs one line', async () => {
    const position = { drawPile: ['green-8', 'blue-7', 'red-9', 'red-1'] };
    const see = await asAnn('blue-7', { rules: 'house-1', position });
    await see.click(/^Draw until playable/);
    expect(see.hand()).to.eql(['red 9', 'green 8', 'blue 7', 'blue 7']);
    expect(see.all('[aria-description=new]').map(nameOf)).to.eql(['red 9', 'green 8', 'blue 7']);
    expect(see.focused()).to.equal('red 9');
    await see.press('Move log');
    expect(see.all('[part=log] li').map(words).slice(1)).to.eql(['Ann drew 3 cards.']);
  });

  it('ends a chain with End turn', async () => {
    const see = await asAnn('red-5 blue-5 blue-7 green-8', { rules: 'house-2' });
    expect(see.offers('End turn')).to.equal(false);
    await see.press('red 5', 'blue 5', 'End turn');
    expect(see.words('on-turn')).to.include('Bo');
  });

  it('shows the price of a stack and of a challenge', async () => {
    const hands = ['wild-draw4 blue-5 blue-6', 'wild-draw4 blue-1 blue-2', 'green-1'];
    const see = await sitDown({ players: 'Ann, Bo, Cy', rules: 'house-3', hands });
    await see.press(LIFT, 'Wild Draw Four', 'red', LIFT);
    expect(see.words('actions')).to.equal('Accept draw 4, miss 1 turn Challenge draw 6 if wrong');
    await see.press('Wild Draw Four', 'red', LIFT);
    expect(see.words('stack')).to.equal('+8');
    expect(see.words('actions')).to.equal('Accept draw 8, miss 2 turns');
  });

  it('pops up each missed turn, then leaves no timer', async () => {
    const hands = ['red-skip red-5 red-6 red-7', 'blue-skip red-1 red-2', 'green-1'];
    const see = await sitDown({ players: 'Ann, Bo, Cy', rules: 'house-3', hands });
    await drawn();
    const popUps = () => see.all('[part=pop-up]').map(words);
    await see.press(LIFT, 'red Skip', LIFT, 'blue Skip', LIFT, /^Accept/);
    expect(popUps()).to.eql(['Cy missed a turn.']);
    expect(see.all('[part~=seat]').map(words).join()).to.include('owes 1 turn');
    await time.tickAsync(3000);
    expect([popUps(), time.countTimers()]).to.eql([[], 0]);
    await see.press(LIFT, /^Draw/, 'Done', LIFT, /^Draw/, 'Done');
    expect(popUps()).to.eql(['Cy missed a turn.']);
    see.model.remove();
    expect(time.countTimers()).to.equal(0);
  });

  it('shows the hands and the sum at the end of a round, and plays again after a match', async () => {
    const hands = ['red-5', 'blue-skip wild', 'green-7'];
    const see = await asAnn('', { hands, target: 77 });
    await see.press('red 5');
    expect(see.dialog()).to.equal('Ann wins the match!');
    expect(see.words('dialog')).to.include('70 + 7 = 77 points');
    expect(see.all('[part=standing] [role=img]').map(nameOf)).to.eql([
      'blue Skip',
      'Wild',
      'green 7',
    ]);
    expect(see.offers('Play again')).to.equal(false);
    see.table.seat = null;
    await see.settled();
    await see.press('Play again');
    expect(see.channel.state).to.include({ phase: 'playing', target: 77 });
  });

  it('names the day of a daily deal, and ends it with a line to share', async () => {
    const menu = await sitDown({ daily: true, seed: undefined });
    expect(menu.words('daily')).to.match(/\d{4}/);
    const see = await asAnn('red-5', { daily: true, seed: undefined, target: 0 });
    await see.press('red 5');
    expect(see.words('daily-line')).to.include('Ann wins the match!');
  });

  it('moves along the hand with the arrow keys', async () => {
    const see = await asAnn('red-5 green-7 blue-3 blue-8');
    see.table.focus();
    const stops = [];
    for (const press of ['ArrowRight', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'Home']) {
      await sendKeys({ press });
      stops.push(see.focused());
    }
    expect(stops).to.eql(['green 7', 'blue 3', 'red 5', 'blue 8', 'blue 3', 'red 5']);
    expect(see.all('[part=hand] [tabindex="0"]').length).to.equal(1);
  });

  it('catches, draws and calls UNO with C, D and U', async () => {
    const hands = ['blue-8', 'green-1', 'red-1 red-2'];
    const see = await asAnn('', {
      hands,
      position: { turn: 2, drawPile: ['blue-1', 'blue-2', 'red-7'] },
    });
    see.table.focus();
    see.channel.send({ type: 'play', seat: 2, card: 'red-1' });
    for (const press of ['c', 'd', 'u', 'Enter']) await sendKeys({ press });
    expect(see.channel.heard.intent.slice(1)).to.eql([
      { type: 'catch', seat: 0, target: 2 },
      { type: 'draw', seat: 0 },
      { type: 'play', seat: 0, card: 'red-7', uno: true },
    ]);
  });

  it('keeps the focus on its card when others arrive beside it', async () => {
    const hands = ['blue-8 blue-9', 'red-1', 'red-draw2 red-2 red-4'];
    const see = await asAnn('', { hands, position: { turn: 2, drawPile: ['red-6', 'red-7'] } });
    see.button('blue 9').focus();
    see.channel.send({ type: 'play', seat: 2, card: 'red-draw2' });
    await see.settled();
    expect(see.focused()).to.equal('blue 9');
  });

  it('takes a held Enter for one press', async () => {
    const see = await sitDown({ players: 'Ann, Bo', hands: ['red-5 red-6 red-7', 'red-1'] });
    await see.click(LIFT);
    await sendKeys({ down: 'Enter' });
    const repeat = new KeyboardEvent('keydown', {
      key: 'Enter',
      repeat: true,
      bubbles: true,
      cancelable: true,
    });
    see.root.activeElement.dispatchEvent(repeat);
    await sendKeys({ up: 'Enter' });
    expect([see.focused(), repeat.defaultPrevented]).to.eql([LIFT, true]);
  });

  it('raises a card with one tap and plays it with a second', async function () {
    needs(this, 'touch');
    const see = await asAnn('red-5 red-6 red-7');
    const tapOn = async (name) => {
      await (await touch(...centreOf(see.button(name)))).lift();
      await drawn();
    };
    await tapOn('red 5');
    await tapOn('red 6');
    expect(see.words('prompt')).to.equal('Tap again to play red 6.');
    await tapOn('red 6');
    expect(see.hand()).to.eql(['red 5', 'red 7']);
  });

  it('keeps ten players and each of 40 cards in reach at 360 px', async () => {
    const faces = ['red', 'yellow', 'green', 'blue'].map((color) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 'skip'].map((face) => `${color}-${face}`),
    );
    const hands = [faces.flat().join(' '), ...faces[3].slice(0, 9)];
    const see = await sitDown({ hands, seat: 0 });
    see.table.style.cssText = 'width: 360px; margin-top: -50px';
    await drawn();
    const stage = see.table.getBoundingClientRect();
    for (const element of see.all('[part=hand] button, [part~=seat], [part=draw-pile]')) {
      const { left, right, bottom, width } = element.getBoundingClientRect();
      const hit = see.root.elementFromPoint(...centreOf(element));
      expect(element.contains(hit), nameOf(element)).to.equal(true);
      expect(left >= stage.left && right <= stage.right && bottom <= stage.bottom).to.equal(true);
      expect(width).to.be.at.least(24);
    }
  });

  describe('in motion', () => {
    it('flies a card from where it was, under a transformed ancestor', async () => {
      const see = await asAnn('red-5 green-6 green-7 green-8');
      see.model.parentElement.style.transform = 'rotate(20deg) scale(0.6)';
      await drawn();
      const [x, y] = centreOf(see.button('red 5').firstElementChild);
      await see.press('red 5');
      const card = see.part('discard-pile').lastElementChild;
      card.getAnimations()[0].pause();
      const [fromX, fromY] = centreOf(card);
      // The lift of a playable card is not counted.
      expect(Math.hypot(fromX - x, fromY - y)).to.be.below(12);
    });

    it('flies nothing for a player who asks for less motion', async function () {
      needs(this, 'emulateMedia');
      await emulateMedia({ reducedMotion: 'reduce' });
      const see = await asAnn('red-5 green-6', { position: { drawPile: ['red-9'] } });
      await drawn();
      await see.press(/^Draw/, 'red 9');
      const running = see.root.getAnimations().length;
      await emulateMedia();
      expect(running).to.equal(0);
    });
  });
});
