import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { metaFor } from './support/stage.js';

export default {
  title: 'Uno/uno-model',
  ...metaFor('uno-model', 'uno', ['uno-table']),
} satisfies Meta;

/** The Actions panel lists the events on the model: the public state, then each person's. */
export const HouseRules: StoryObj = {
  args: { players: 'Ann, Bo:easy, Cy:hard', rules: 'house-3' },
};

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
