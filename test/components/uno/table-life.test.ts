import { expect } from '@open-wc/testing';
import { controlledClock, drawn } from '../../support/clock.js';
import { sendMouse } from '../../support/commands.js';
import { centreOf } from '../../support/pointer.js';
import { sitDown, words } from './table.js';

const NAMES = 'Ann Christopher Maximiliane Bo Mohammed Alexandra Di Eve Gus Hana'.split(' ');
const ONE_EACH = NAMES.slice(1).map((_, seat) => `blue-${seat + 1}`);
const THREE = { players: 'Ann, Bo, Cy', seat: 0 };

describe('life at a <uno-table>', () => {
  const time = controlledClock();

  for (const [hand, presses, moments, options] of [
    ['red-draw2 red-5 red-6', ['red Draw Two'], ['+2', 'sign']],
    ['red-reverse red-5 red-6', ['red Reverse'], ['sign']],
    ['red-draw2 red-5 red-6', ['red Draw Two'], ['+2'], { stacking: 'same' }],
    ['red-5 red-6', ['UNO!', 'red 5'], ['UNO!']],
    ['red-5 red-6 red-7', ['red 5'], []],
  ]) {
    it(`shows ${JSON.stringify(moments)} large after ${presses.join(', ')}`, async () => {
      const see = await sitDown({ ...THREE, hands: [hand, 'blue-1', 'blue-2'], ...options });
      await drawn();
      await see.press(...presses);
      const shown = see
        .all('[part=moment]')
        .map((moment) => words(moment) || moment.firstElementChild.classList[0]);
      expect(shown).to.eql(moments);
    });
  }

  it('plays a card that is dragged to the pile', async () => {
    const see = await sitDown({ ...THREE, hands: ['red-5 red-6 red-7', 'blue-1', 'blue-2'] });
    await sendMouse({ type: 'move', position: centreOf(see.button('red 6')) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: centreOf(see.part('discard-pile')) });
    await sendMouse({ type: 'up' });
    await see.settled();
    expect([see.hand(), see.all('.dragged')]).to.eql([['red 5', 'red 7'], []]);
  });

  it('stops the bots while the log is open', async () => {
    const see = await sitDown({
      players: 'Ann, Bo:easy',
      hands: ['red-5 red-6 red-7', 'red-1 blue-2 blue-4'],
    });
    await see.press('red 5', 'Move log');
    await time.tickAsync(5000);
    expect([see.dialog(), see.channel.state.top]).to.eql(['Move log', 'red-5']);
    await see.press('Close');
    await time.tickAsync(5000);
    expect([see.dialog(), see.channel.state.top]).to.eql([undefined, 'red-1']);
  });

  it('says which moves a bot made for a person, also once they are back', async () => {
    const hands = ['blue-7', 'red-skip red-2 red-4', 'red-1 blue-2 blue-4'];
    const see = await sitDown({ ...THREE, hands, position: { turn: 1 } });
    const status = { protocol: 1, connected: true };
    see.channel.emit('status', { ...status, standIns: [1] });
    see.channel.send({ type: 'play', seat: 1, card: 'red-skip' });
    see.channel.emit('status', status);
    await see.press('Move log');
    expect(see.all('[part=log] li').map(words).slice(-2)).to.eql([
      'A bot, for Bo, played red Skip.',
      'Cy was skipped.',
    ]);
  });

  it('seats a player with the colour and face that they picked', async () => {
    const see = await sitDown();
    await see.press('New game');
    const name = see.root.querySelector('[aria-label="Name of player 1"]');
    name.value = 'Zed';
    name.dispatchEvent(new Event('input'));
    await see.press('Colour and face of player 1');
    for (const choice of ['Owl', 'Coral']) {
      see.root.querySelector(`[aria-label=${choice}]`).click();
      await see.settled();
    }
    const pictureIn = (element) =>
      [...element.querySelectorAll('[part=face] [fill]')].map((shape) =>
        shape.getAttribute('fill'),
      );
    const picked = see.all('.entrant .look').map(pictureIn);
    expect(new Set(picked.map(([color]) => color)).size).to.equal(4);
    await see.press('Start');
    expect([0, 1, 2, 3].map((seat) => pictureIn(see.all(`[data-seat="${seat}"]`)[0]))).to.eql(
      picked,
    );
  });

  for (const [width, height] of [
    [360, 560],
    [667, 375],
    [844, 340],
  ]) {
    it(`has the winner and the last of ten in sight at ${width} × ${height}`, async () => {
      const players = NAMES.join();
      const see = await sitDown({ players, seat: 9, hands: ['red-5', ...ONE_EACH], target: 0 });
      see.table.style.cssText = `position: fixed; inset: 0; width: ${width}px; height: ${height}px; max-width: none`;
      see.channel.send({ type: 'play', seat: 0, card: 'red-5' });
      await drawn();
      const rows = see.all('[part=standing]');
      for (const row of [rows[0], rows[9]]) {
        expect(row.contains(see.root.elementFromPoint(...centreOf(row))), words(row)).to.equal(
          true,
        );
      }
    });
  }
});
