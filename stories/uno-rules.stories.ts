import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { action } from 'storybook/actions';
import { UNO_MIXES } from '../channels/index.js';
import type { UnoRulesElement } from '../components/uno/view.js';
import { argTypesOf, elementOf } from './support/manifest.js';
import { applyArgs, TABLES } from './support/stage.js';

const { summary } = elementOf('uno-rules');
const report = ({ target }: Event) => action('change')((target as UnoRulesElement).options);

export default {
  title: 'Uno/uno-rules',
  args: { seats: 4 },
  argTypes: argTypesOf('uno-rules', 'uno-rules'),
  parameters: { docs: { subtitle: summary } },
  render: (args, { globals: { theme, scheme, language }, parameters: { options } }) =>
    html`<div class="page ${scheme} theme-${theme}">
      <uno-rules
        .options=${options}
        .strings=${TABLES[language]?.uno}
        @change=${report}
        ${ref((form) => form && applyArgs(form as HTMLElement, args))}
      ></uno-rules>
    </div>`,
} satisfies Meta;

/** The Actions panel lists the options after each edit. */
export const Editable: StoryObj = {};

/** What a guest in a lobby sees. */
export const ReadOnly: StoryObj = {
  args: { readonly: true },
  parameters: { options: UNO_MIXES.party },
};
