import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ArcadeReplay } from '../components/replay/index.js';
import '../components/replay/index.js';
import debris from '../test/fixtures/replays/debris-normal.json?raw';
import simon from '../test/fixtures/replays/simon-morse.json?raw';
import uno from '../test/fixtures/replays/uno-party.json?raw';
import { argTypesOf, elementOf } from './support/manifest.js';
import { applyArgs, TABLES } from './support/stage.js';

const { summary, description } = elementOf('arcade-replay');

export default {
  title: 'Replays/arcade-replay',
  argTypes: argTypesOf('arcade-replay', 'arcade-replay'),
  parameters: { docs: { subtitle: summary, description: { component: description } } },
  render(args, { globals: { theme, scheme, language }, parameters: { replay } }) {
    const setUp = (element?: Element) => element && applyArgs(element as ArcadeReplay, args);
    return html`<div class="page ${scheme} theme-${theme}">
      <arcade-replay
        .replay=${replay}
        .strings=${TABLES[language]?.replay}
        ${ref(setUp)}
      ></arcade-replay>
    </div>`;
  },
} satisfies Meta;

export const SpaceDebris: StoryObj = { parameters: { replay: debris } };

export const Uno: StoryObj = { parameters: { replay: uno }, args: { seat: 0 } };

export const Simon: StoryObj = { parameters: { replay: simon } };
