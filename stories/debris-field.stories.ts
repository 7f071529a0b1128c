import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { DebrisState } from '../channels/index.js';
import { debrisWhen, handToPilot } from './support/debris.js';
import { metaFor, staged, type Channel, type Staging } from './support/stage.js';

export default {
  title: 'Space Debris/debris-field',
  ...metaFor('debris-field', 'debris'),
} satisfies Meta;

const when = (reached: (state: DebrisState) => boolean): Staging => ({
  setUp: ({ send, options }) => send({ type: 'load', save: debrisWhen(reached, options) }),
});

const inLevel = (wanted: number) =>
  when(({ level, rocks }) => level === wanted && rocks.length >= 5);

const then = (staging: Staging, next: (channel: Channel) => void): Staging => ({
  setUp(channel) {
    staging.setUp?.(channel);
    next(channel);
  },
});

const flown = (staging: Staging) => then(staging, handToPilot);

export const Playable: StoryObj = {};

/** The pilot has flown to level 8, and flies on. */
export const LateLevel: StoryObj = staged(flown(inLevel(8)));

/** Resume, to take over in level 4. */
export const Paused: StoryObj = staged(then(inLevel(4), ({ send }) => send({ type: 'pause' })));

export const Won: StoryObj = staged(
  when(({ phase }) => phase === 'won'),
  { levels: 2 },
);

export const Lost: StoryObj = staged(when(({ phase }) => phase === 'lost'));

export const Phone: StoryObj = staged({ box: 'phone' });

/** The field keeps its shape. */
export const WideBox: StoryObj = staged({ ...flown(inLevel(2)), box: 'wide' });

/** With `fit`, it takes the box's shape at Start. */
export const Fitted: StoryObj = staged({ box: 'wide' }, { fit: true });

export const OwnShip: StoryObj = staged(flown(inLevel(2)), {
  'ship-image': new URL('../demo/examples/not-found/logo.svg', import.meta.url).href,
});

/** A team's code is fetched when a field first meets one. */
const play: StoryObj['play'] = async ({ canvasElement }) => {
  const field = () => canvasElement.querySelector('debris-field')?.shadowRoot;
  while (!field()?.querySelector('[part=player]')) await new Promise(requestAnimationFrame);
};

const crew = 'Ann, Bolt:normal, Cog:easy, Dyn:hard';

/** Two people share the keyboard. */
export const Team: StoryObj = { args: { players: 'Ann, Bo, Bolt:normal' }, play };

export const TeamInFlight: StoryObj = { ...staged(flown(inLevel(3)), { players: crew }), play };

export const TeamShares: StoryObj = {
  ...staged(
    when(({ phase }) => phase === 'won'),
    { players: crew, levels: 2 },
  ),
  play,
};

export const Dark: StoryObj = { ...Paused, globals: { scheme: 'dark' } };

export const NeonTheme: StoryObj = { ...staged(flown(inLevel(3))), globals: { theme: 'neon' } };

export const PaperTheme: StoryObj = { ...NeonTheme, globals: { theme: 'paper' } };

export const German: StoryObj = { globals: { language: 'de' } };

export const French: StoryObj = { globals: { language: 'fr' } };

export const OwnLogo: StoryObj = staged({
  slotted: html`<h2 slot="logo">404: this page drifted off</h2>`,
});
