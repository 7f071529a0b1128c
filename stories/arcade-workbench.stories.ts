import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import '../components/index.js';
import '../components/workbench/index.js';
import type { ArcadeWorkbench } from '../components/workbench/index.js';
import { argTypesOf, elementOf } from './support/manifest.js';
import { applyArgs } from './support/stage.js';

const { summary, description } = elementOf('arcade-workbench');

export default {
  title: 'Kit/arcade-workbench',
  argTypes: argTypesOf('arcade-workbench', 'arcade-workbench'),
  parameters: { docs: { subtitle: summary, description: { component: description } } },
  render(args, { globals: { theme, scheme } }) {
    const setUp = (element?: Element) => element && applyArgs(element as ArcadeWorkbench, args);
    return html`<div class="page ${scheme} theme-${theme}">
      <arcade-workbench style="width: 100%" ${ref(setUp)}></arcade-workbench>
    </div>`;
  },
} satisfies Meta;

export const Uno: StoryObj = { args: { game: 'uno', options: '{ "seed": "story" }' } };

export const Simon: StoryObj = { args: { game: 'simon' } };
