import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { metaFor, staged } from './support/stage.js';

export default {
  title: 'Simon/simon-model',
  ...metaFor('simon-model', 'simon', ['simon-board']),
} satisfies Meta;

/** The Actions panel lists the events on the model. */
export const SecretMessage: StoryObj = { args: { message: 'Meet at noon' } };

export const OwnWords: StoryObj = { args: { words: 'tea, scones, jam' } };

/** Everyone has the same word today. */
export const Daily: StoryObj = { args: { daily: true } };

/** Play on either board. */
export const TwoViews: StoryObj = staged({ views: ['simon-board', 'simon-board'], box: 'phone' });
