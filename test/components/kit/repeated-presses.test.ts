import { expect, fixtureSync } from '@open-wc/testing';
import { ignoreRepeatedPresses } from '../../../kit/elements/repeat-guard.js';
import { controlledClock, drawn } from '../../support/clock.js';
import { needs, sendKeys, touch } from '../../support/commands.js';
import { GAMES, mount, part, tidyAfterEach } from '../../support/games.js';
import { centreOf, click } from '../../support/pointer.js';

describe('A press that is repeated', () => {
  const clock = controlledClock();
  tidyAfterEach();

  /** A button that lists its presses. With `turns`, each press makes it the next screen's. */
  function button({ turns }) {
    const root = fixtureSync('<div></div>').attachShadow({ mode: 'open' });
    root.innerHTML = '<button style="padding: 30px">1</button>';
    ignoreRepeatedPresses(root);
    const element = root.firstElementChild as HTMLElement;
    const pressed = [];
    element.onclick = () => {
      pressed.push(element.textContent);
      if (turns) element.textContent = `${pressed.length + 1}`;
    };
    element.focus();
    return { element, pressed };
  }

  async function tap(element) {
    await (await touch(...centreOf(element))).lift();
    await drawn();
  }

  for (const [name, press] of Object.entries({
    Enter: () => sendKeys({ press: 'Enter' }),
    Space: () => sendKeys({ press: ' ' }),
    'a finger': tap,
  })) {
    it(`by ${name} leaves what the first uncovered, until there was time to see it`, async function () {
      if (press === tap) needs(this, 'touch');
      const { element, pressed } = button({ turns: true });
      for (const ms of [150, 300, 450]) {
        await press(element);
        clock.tick(ms);
      }
      expect(pressed).to.eql(['1']);
      await press(element);
      expect(pressed).to.eql(['1', '2']);
    });

    it(`by ${name} counts on a button that stays`, async function () {
      if (press === tap) needs(this, 'touch');
      const { element, pressed } = button({ turns: false });
      await press(element);
      await press(element);
      expect(pressed).to.eql(['1', '1']);
    });
  }

  it('by Enter on Simon’s wrong pad leaves the loss on screen', async () => {
    const [simon] = GAMES;
    const { view, line } = await mount(simon, { model: 'message="T"' });
    await click(part(view, 'button'));
    await clock.tickAsync(simon.settleMs);
    part(view, 'red').focus();
    await sendKeys({ press: 'Enter' });
    await sendKeys({ press: 'Enter' });
    expect(line.state.phase).to.equal('lost');
  });
});
