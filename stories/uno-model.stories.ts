import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { UNO_MIXES } from '../channels/index.js';
import { kebabCase } from '../kit/elements/attributes.js';
import { metaFor } from './support/stage.js';

export default {
  title: 'Uno/uno-model',
  ...metaFor('uno-model', 'uno', ['uno-table']),
} satisfies Meta;

/** A named mix, as the switches that make it. */
const mix = (name: keyof typeof UNO_MIXES): StoryObj => ({
  args: {
    players: 'Ann, Bo:easy, Cy:hard',
    ...Object.fromEntries(
      Object.entries(UNO_MIXES[name]).map(([option, value]) => [
        kebabCase(option),
        value === true ? 'true' : value,
      ]),
    ),
  },
});

/** The Actions panel lists the events on the model: the public state, then each person's. */
export const Classic = mix('classic');

export const House1 = mix('house-1');

export const House2 = mix('house-2');

export const House3 = mix('house-3');

export const Party = mix('party');

export const Ruthless = mix('ruthless');

export const BotsAlone: StoryObj = { args: { players: 'Bo:easy, Cy:normal, Di:hard' } };

/** Go out in one turn. */
export const Puzzle: StoryObj = {
  args: {
    players: 'Ann, Bo:normal',
    rules: 'house-2',
    target: 0,
    position: JSON.stringify({
      top: 'red-5',
      hands: [['red-2', 'red-7', 'green-2', 'green-9', 'blue-9', 'blue-4'], ['wild']],
    }),
  },
};
