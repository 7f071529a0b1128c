import { expect } from '@open-wc/testing';
import * as de from '../../../components/strings/de.js';
import * as es from '../../../components/strings/es.js';
import * as fr from '../../../components/strings/fr.js';
import { FOUR_SEATS, seatFor } from '../../../stories/support/fake-room.js';
import { enterRoom, freshBrowser, openRoom, PLAYING } from './room.js';

const seats = FOUR_SEATS.with(
  1,
  seatFor(1, 'W'.repeat(200), { away: true, standIn: true, team: 1 }),
);
const turn = { seats: [1], endsAt: Date.now() + 600_000, durationMs: 600_000 };

/** The room's state, or null for no room, and then what to click. */
const SCREENS = {
  'the first screen': [null],
  'the form': [null, '.choices .button:nth-of-type(2)', '.primary'],
  'the host’s lobby': [{ seats }],
  'a guest’s lobby': [{ seats, id: 2 }],
  'a big screen’s lobby': [{ seats, id: null }],
  'the reactions': [{ ...PLAYING, seats, turn }, '.react'],
  'a spectator’s match': [{ ...PLAYING, seats, turn, id: null }],
  'the room’s dialog': [{ ...PLAYING, seats }, '.room-button'],
  'the choice of a face': [{ seats, id: 2 }, 'button.avatar'],
  'a seat to give': [
    { ...PLAYING, seats, onTurn: [0], latecomers: [seatFor(4, 'Di')] },
    '.prompt .button',
  ],
  'the player’s own turn': [{ ...PLAYING, seats, turn: { ...turn, seats: [0] } }],
  'a finished match': [{ phase: 'over', seats }],
  'a lost connection': [{ ...PLAYING, connection: 'cut-off' }],
};

async function show([state, ...clicks], properties) {
  const see = await (state ? enterRoom(state, properties) : openRoom({}, properties));
  for (const selector of clicks) {
    see.all(selector)[0].click();
    await see.settled();
  }
  for (const animation of see.element.shadowRoot.getAnimations()) animation.cancel();
  return see;
}

describe('every screen of an <arcade-room>', () => {
  freshBrowser();

  for (const [index, [name, screen]] of Object.entries(SCREENS).entries()) {
    const scheme = index % 2 ? 'dark' : 'light';
    it(`passes axe: ${name}, on a ${scheme} page`, async () => {
      const { element, table } = await show(screen);
      table.remove();
      element.style.colorScheme = scheme;
      await expect(element).to.be.accessible();
    });

    it(`fits a 360 px phone with large targets, in each language: ${name}`, async () => {
      const { element, all, settled } = await show(screen);
      element.style.width = '328px';
      for (const { room: strings } of [de, es, fr]) {
        element.strings = strings;
        await settled();
        const stage = element.getBoundingClientRect();
        const controls = all('button, input, select, a').filter((each) => each.checkVisibility());
        const misfits = controls.filter((control) => {
          const { left, right, width, height } = control.getBoundingClientRect();
          const isClipped = control.matches('button') && control.scrollWidth > width + 1;
          return (
            left < stage.left || right > stage.right || Math.min(width, height) < 43.5 || isClipped
          );
        });
        expect(controls).not.to.deep.equal([]);
        expect(
          misfits.map((control) => control.textContent.trim() || control.outerHTML),
        ).to.deep.equal([]);
        expect(all('.stage')[0].lang).to.equal(strings.locale);
      }
    });
  }
});
