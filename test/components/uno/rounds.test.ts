import { expect } from '@open-wc/testing';
import { controlledClock } from '../../support/clock.js';
import { sendKeys } from '../../support/commands.js';
import { LIFT, nameOf, sitDown } from './table.js';

/** What a simple player would press next, going by the screen alone. */
function choose(see) {
  const card = see.buttons().find((button) => button.getAttribute('aria-disabled') === 'false');
  const uno = see.button('UNO!');
  return (
    see.button(LIFT) ??
    see.button(/^Catch/) ??
    see.button('blue') ??
    (see.dialog() === 'Swap hands with' ? see.button(/ cards?$/) : undefined) ??
    (uno?.getAttribute('aria-pressed') === 'true' ? undefined : uno) ??
    card ??
    see.button(/^(Accept|Draw|Pass|Done|End turn)/)
  );
}

describe('a round of Uno through the interface alone', () => {
  const time = controlledClock();

  async function playRound(see, press) {
    for (let step = 0; !/wins/.test(see.dialog()); step++) {
      if (step > 600) throw new Error('The round does not end.');
      const button = choose(see);
      await (button ? press(button) : time.tickAsync(1000));
      await see.settled();
    }
    const { heard, state } = see.channel;
    expect(heard.refused).to.eql([]);
    expect(heard.over).to.have.length(1);
    expect(see.dialog()).to.equal(`${state.players[heard.over[0].winner].name} wins the match!`);
  }

  // These seeds give short rounds.
  for (const [rules, players, seed] of [
    ['classic', 'Ann, Bo', 35],
    ['house-1', 'Ann, Bo:easy', 47],
    ['house-2', 'Ann, Bo, Cy:normal', 24],
    ['house-3', 'Ann, Bo:normal, Cy', 5],
  ]) {
    it(`plays ${rules} with the mouse: ${players}`, async () => {
      const see = await sitDown({ rules, players, seed, target: 0 });
      await playRound(see, (button) => see.click(nameOf(button)));
    });
  }

  it('plays from the main menu by keyboard only, and never loses the focus', async () => {
    const see = await sitDown({ target: 0, rules: 'house-2', seed: 7 });
    const key = async (press) => {
      // Two presses of Enter in one instant are taken for one.
      if (press === 'Enter') time.tick(500);
      await sendKeys({ press });
      await see.settled();
      expect(!!see.root.activeElement, `focus after ${press}`).to.equal(true);
    };
    see.table.focus();
    await key('Enter');
    await key('Enter');
    await playRound(see, async (button) => {
      const shortcut = { 'UNO!': 'u', Catch: 'c', Draw: 'd' }[nameOf(button).split(/[ ,]/)[0]];
      if (shortcut) return key(shortcut);
      for (let presses = 0; see.root.activeElement !== button; presses++) {
        if (presses > 9) throw new Error(`Keys do not reach ${nameOf(button)}.`);
        const inHand = see.root.activeElement.closest('[part=hand]');
        const goesBack = inHand && !button.closest('[part=hand]');
        if (goesBack) await sendKeys({ down: 'Shift' });
        await key(button.closest('[part=hand]') ? 'ArrowUp' : 'Tab');
        if (goesBack) await sendKeys({ up: 'Shift' });
      }
      await key('Enter');
    });
    expect(see.focused()).to.equal('Play again');
  });
});
