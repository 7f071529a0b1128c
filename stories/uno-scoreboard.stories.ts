import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { metaFor, staged } from './support/stage.js';
import { unoWhen } from './support/uno.js';

export default {
  title: 'Uno/uno-scoreboard',
  ...metaFor('uno-scoreboard', 'uno'),
} satisfies Meta;

export const AfterFourRounds: StoryObj = staged({
  setUp: ({ send, options }) =>
    send({ type: 'load', save: unoWhen(({ round, turn }) => round === 5 && turn === 0, options) }),
});

export const BeforeAMatch: StoryObj = {};

export const BesideATable: StoryObj = staged({
  ...AfterFourRounds.parameters,
  views: ['uno-table', 'uno-scoreboard'],
});
