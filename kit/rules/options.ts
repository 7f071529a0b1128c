import * as v from 'valibot';
import type { Seed } from '../../channels/protocol.js';
import { GameError, quote } from './game-error.js';
import { seedSchema } from './random.js';
import { parseOr, type Parsed } from './schemas.js';

/** A game's options as a page gives them. */
export type GivenOptions<Fields extends v.ObjectEntries> = v.InferInput<
  v.ObjectSchema<Fields, undefined>
> & { readonly seed?: Seed | null; readonly daily?: boolean | null };

/** A game's options as its rules get them: checked, and with their defaults. */
export type OptionsOf<Fields extends v.ObjectEntries> = Parsed<Fields> & {
  /** Null if the page gave none. */
  readonly seed: string | null;
  /** Whether each game takes its seed from the date. The kit sees to that. */
  readonly daily?: true;
};

/** Every message starts with the option's name in quotes, so an element can name its attribute. */
export const badOption = (name: string, complaint: string) =>
  new GameError('bad-option', `${quote(name)} ${complaint}.`);

/** Checks options, of which `seed` is always one. `null` counts as left out. */
export function parseOptions<Fields extends v.ObjectEntries>(
  fields: Fields,
  options: unknown,
): OptionsOf<Fields> {
  options ??= {};
  if (typeof options !== 'object' || Array.isArray(options)) {
    throw badOption('options', `takes an object, not ${quote(options)}`);
  }
  const entries = { seed: seedSchema, ...fields };
  const stranger = Object.keys(options!).find((name) => !Object.hasOwn(entries, name));
  if (stranger !== undefined) {
    throw badOption(stranger, `is no option; there are ${Object.keys(entries).join(', ')}`);
  }
  const given = Object.keys(entries)
    .map((name) => [name, (options as Record<string, unknown>)[name]])
    .filter(([, value]) => value != null);
  return parseOr(v.object(entries), Object.fromEntries(given), ({ path, takes, value, field }) => {
    const [name, ...within] = path;
    const place = within.join('.');
    if (field === 'unknown') return badOption(name!, `has no field ${quote(place)}`);
    if (field) return badOption(name!, place ? `lacks ${place}` : 'is needed');
    return badOption(name!, `takes ${takes}${place && ` at ${place}`}, not ${quote(value)}`);
  }) as OptionsOf<Fields>;
}

/** Any game's options, once checked. */
export type ModelOptions = OptionsOf<v.ObjectEntries>;

/** Throws a `GameError` that names the option at fault. */
export function parseModelOptions(fields: v.ObjectEntries, given: unknown): ModelOptions {
  const withDaily: v.ObjectEntries = { ...fields, daily: v.optional(v.boolean()) };
  const { daily, ...parsed } = parseOptions(withDaily, given);
  if (daily && parsed.seed !== null) throw badOption('daily', 'cannot go with "seed"');
  // Left out when it is off, so that the options' text names the same stored game.
  return { ...parsed, ...(daily && { daily }) };
}
