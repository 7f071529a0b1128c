import { fixtureSync } from '@open-wc/testing';
import { tap } from '../../support/channel.js';
import { drawn } from '../../support/clock.js';
import { resetMouse, resetTouch, sendKeys } from '../../support/commands.js';

export const RELEASED = { type: 'controls', turn: 0, thrust: false, fire: false };
export const holding = (controls) => ({ ...RELEASED, ...controls });

/** The design's fields, and no others. */
export const BARE = {
  phase: 'playing',
  level: 1,
  lives: 3,
  score: 0,
  multiplier: 1,
  ship: { x: 400, y: 300, angle: 0 },
};

export const rock = (fields) => ({
  ...{ id: 1, kind: 'plain', shape: 0, radius: 34, entering: false },
  ...{ x: 200, y: 150, vx: 0, vy: 0, angle: 0, spin: 0 },
  ...fields,
});

/** What a player can see of a `<debris-field>`. */
export function seeField(field) {
  const part = (name) => field.shadowRoot.querySelector(`[part~="${name}"]`);
  const words = (element) => element?.textContent.replace(/\s+/g, ' ').trim();
  return {
    field,
    part,
    words: (name) => words(part(name)),
    news: () => words(field.shadowRoot.querySelector('[aria-live]')),
    focused: () => words(field.shadowRoot.activeElement),
    named: (label) => field.shadowRoot.querySelector(`[aria-label="${label}"]`),
    /** The solid pixels in a square of the field: how many, their centre, and their mean colour. */
    ink(x, y, reach) {
      const canvas = part('field');
      const scale = Math.sqrt((canvas.width * canvas.height) / (800 * 600));
      const size = Math.round(2 * reach * scale);
      const [left, top] = [x - reach, y - reach].map((at) => Math.round(at * scale));
      const { data } = canvas.getContext('2d').getImageData(left, top, size, size);
      const sum = { area: 0, x: 0, red: 0, green: 0 };
      for (let pixel = 0; pixel < size * size; pixel++) {
        if (data[pixel * 4 + 3] < 230) continue;
        sum.area++;
        sum.x += left + (pixel % size);
        sum.red += data[pixel * 4];
        sum.green += data[pixel * 4 + 1];
      }
      const { area } = sum;
      return {
        area: area / scale ** 2,
        x: sum.x / area / scale,
        red: sum.red / area,
        green: sum.green / area,
      };
    },
  };
}

const SIZE = 'width: 640px; height: 480px';

/** A field on a real model, beside a text box. */
export async function realGame({
  options = '',
  attributes = '',
  style = SIZE,
  around = 'div',
  storage = 'none',
  seed = 3,
} = {}) {
  const page = fixtureSync(
    `<${around}><debris-model ${seed === null ? '' : `seed="${seed}"`} storage="${storage}" ${options}>
      <debris-field muted ${attributes} style="${style}"></debris-field>
    </debris-model><input aria-label="Notes"></${around}>`,
  );
  const line = tap(page.querySelector('debris-model'), 'debris');
  line.emit('join', { protocol: 1 });
  await drawn();
  return { page, line, ...seeField(page.querySelector('debris-field')) };
}

/** A field on a channel that says only what the test tells it to. */
export async function scriptedGame(markup = `<debris-field muted style="${SIZE}"></debris-field>`) {
  const field = fixtureSync(markup);
  const line = tap(new EventTarget(), 'debris');
  field.channel = line.channel;
  await field.updateComplete;
  async function show(state) {
    line.emit('state', { ...BARE, ...state });
    await field.updateComplete;
  }
  return { line, show, ...seeField(field) };
}

/** Real keys. Whatever a test leaves held down is let go after it. */
export function hands() {
  const held = new Set<string>();
  // Firefox's driver knows the space bar only by its character.
  const send = (how, key) => sendKeys({ [how]: key === 'Space' ? ' ' : key });
  const keys = {
    press: (key) => send('press', key),
    down: (key) => held.add(key) && send('down', key),
    up: (key) => held.delete(key) && send('up', key),
  };
  afterEach(async () => {
    for (const key of held) await keys.up(key);
    await resetMouse();
    await resetTouch();
  });
  return keys;
}
