import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { metaFor } from './support/stage.js';

export default {
  title: 'Space Debris/debris-model',
  ...metaFor('debris-model', 'debris', ['debris-field']),
} satisfies Meta;

/** The Actions panel lists the events on the model, and of its states one a second. */
export const ShortRun: StoryObj = { args: { levels: 2, seed: 'short' } };

export const Forgiving: StoryObj = { args: { difficulty: 'easy', lives: 9 } };

export const HardAndEndless: StoryObj = { args: { difficulty: 'hard', endless: 'true' } };

/** Everyone has the same field today. */
export const Daily: StoryObj = { args: { daily: true } };

export const Demonstration: StoryObj = { args: { attract: true } };
