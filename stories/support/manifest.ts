import type { ArgTypes } from '@storybook/web-components-vite';
import manifest, { type Entry } from 'virtual:manifest';

type Row = ArgTypes[string];

const choice = (...options: string[]): Row => ({ control: 'select', options });

/** The manifest has these attributes' types only by name. */
const ATTRIBUTE_CONTROLS: Record<string, Row> = {
  mode: choice('morse', 'classic'),
  rules: choice('classic', 'house-1', 'house-2', 'house-3'),
  levels: { control: { type: 'number', min: 1, max: 10 } },
  'swap-cards': { control: { type: 'number', min: 0, max: 4 } },
  target: { control: { type: 'number', min: 0 } },
  attract: { control: 'boolean' },
  muted: { control: 'boolean' },
  channel: { control: false },
};

const attributeControl = ({ name }: Entry) => ATTRIBUTE_CONTROLS[name] ?? { control: 'text' };
const tokenControl = ({ name }: Entry): Row => ({
  control: /font|radius/.test(name) ? 'text' : 'color',
});

export function elementOf(tag: string) {
  const elements = manifest.modules.flatMap(({ declarations }) => declarations);
  const element = elements.find(({ tagName }) => tagName === tag);
  if (!element) throw new Error(`The manifest has no <${tag}>.`);
  return element;
}

/** Rows without a control get a key of their own, since a part may be named like an attribute. */
function rows(category: string, entries: Entry[] = [], control?: (entry: Entry) => Row): ArgTypes {
  return Object.fromEntries(
    entries.map((entry) => [
      control ? entry.name : `${category} ${entry.name}`,
      {
        name: entry.name || '(default)',
        description: entry.description,
        table: {
          category,
          type: { summary: entry.type?.text.replace(/ \| (null|undefined)/g, '') },
          defaultValue: { summary: entry.default },
        },
        ...(control?.(entry) ?? { control: false }),
      },
    ]),
  );
}

/** An element's table of controls. A view's also has the options of the model that it is in. */
export function argTypesOf(tag: string, modelTag: string): ArgTypes {
  const { attributes, members = [], events, slots, cssParts, cssProperties } = elementOf(tag);
  const modelOptions = tag === modelTag ? [] : elementOf(modelTag).attributes;
  return {
    ...rows('attributes', attributes, attributeControl),
    ...rows('model options', modelOptions, attributeControl),
    ...rows('CSS properties', cssProperties, tokenControl),
    ...rows(
      'properties and methods',
      members.filter(({ attribute }) => !attribute),
    ),
    ...rows('events', events),
    ...rows('slots', slots),
    ...rows('parts', cssParts),
  };
}
