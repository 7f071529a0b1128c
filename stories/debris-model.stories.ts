import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { metaFor } from './support/stage.js';

export default {
  title: 'Space Debris/debris-model',
  ...metaFor('debris-model', 'debris', ['debris-field']),
} satisfies Meta;

/** The Actions panel lists the events on the model, and of its states one a second. */
export const ShortRun: StoryObj = { args: { levels: 2, seed: 'daily' } };

export const Demonstration: StoryObj = { args: { attract: true } };
