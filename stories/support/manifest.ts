import type { ArgTypes } from '@storybook/web-components-vite';
import manifest, { type Entry } from 'virtual:manifest';
import { DEBRIS_LIMITS, UNO_LIMITS } from '../../channels/index.js';
import { HOUSE_CHOICES, RULE_SETS } from '../../channels/uno-house.js';

type Row = ArgTypes[string];

const choice = (options: readonly string[]): Row => ({ control: 'select', options });
const number = (range: { min: number; max?: number; step?: number }): Row => ({
  control: { type: 'number', ...range },
});
const each = (row: Row, names: string) =>
  Object.fromEntries(names.split(' ').map((name) => [name, row]));

/** The manifest has these attributes' types only by name. */
const ATTRIBUTE_CONTROLS: Record<string, Row> = {
  ...each({ control: 'boolean' }, 'attract autoplay closable daily fit muted readonly'),
  // To leave one of these out is not to turn it off: the rule set or the player then decides.
  ...each(
    choice(['true', 'false']),
    'endless forced-play draw-until-playable deflect seven-zero jump-in number-finish teams',
  ),
  channel: { control: false },
  volume: number({ min: 0, max: 1, step: 0.1 }),
  mode: choice(['morse', 'classic']),
  difficulty: choice(DEBRIS_LIMITS.difficulties),
  levels: number(DEBRIS_LIMITS.levels),
  lives: number(DEBRIS_LIMITS.lives),
  aspect: number({ ...DEBRIS_LIMITS.aspect, step: 0.1 }),
  rules: choice(Object.keys(RULE_SETS)),
  chains: choice(HOUSE_CHOICES.chains),
  stacking: choice(HOUSE_CHOICES.stacking),
  'wild-draw4': choice(HOUSE_CHOICES.wildDraw4),
  'hand-size': number({ min: UNO_LIMITS.minHandSize, max: UNO_LIMITS.maxHandSize }),
  'uno-penalty': number({ min: 0, max: UNO_LIMITS.unoPenalty }),
  mercy: number({ min: 0, max: UNO_LIMITS.maxMercy, step: 5 }),
  'swap-cards': number({ min: 0, max: UNO_LIMITS.swapCards }),
  seats: number({ min: UNO_LIMITS.minPlayers, max: UNO_LIMITS.maxPlayers }),
  target: number({ min: 0 }),
};

const attributeControl = ({ name }: Entry) => ATTRIBUTE_CONTROLS[name] ?? { control: 'text' };
const tokenControl = ({ name }: Entry): Row => ({
  control: /font|radius|image/.test(name) ? 'text' : 'color',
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
