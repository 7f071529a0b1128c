// Intents that a game's schemas allow, whether or not its rules do.
import * as v from 'valibot';
import type { Move } from '../bots/simulator.js';
import type { IntentFields } from '../rules/intents.js';
import { nextBelow, pick, type Random } from '../rules/random.js';

/** What Valibot's schemas tell of themselves. */
type Schema = v.GenericSchema & {
  readonly options?: readonly unknown[];
  readonly literal?: unknown;
  readonly wrapped?: Schema;
  readonly item?: Schema;
  readonly items?: readonly Schema[];
  readonly entries?: Readonly<Record<string, Schema>>;
  readonly pipe?: readonly Schema[];
};

const PLAIN_VALUES = [...Array(256).keys(), -1, 0.5, true, false, null, '', 'a'];
const LONGEST_LIST = 6;
const TRIES = 30;

const plainValues = new WeakMap<Schema, readonly unknown[]>();

function guessValue(schema: Schema, random: Random): unknown {
  const guess = (part: Schema) => guessValue(part, random);
  const item = schema.item ?? schema.pipe?.find((part) => part.item)?.item;
  if (schema.wrapped) return nextBelow(random, 2) ? guess(schema.wrapped) : undefined;
  if ('literal' in schema) return schema.literal;
  if (schema.entries) return guessFields(schema.entries, random);
  if (schema.items) return schema.items.map(guess);
  if (schema.options) {
    const option = pick(random, schema.options);
    return typeof option === 'object' ? guess(option as Schema) : option;
  }
  if (item) return Array.from({ length: nextBelow(random, LONGEST_LIST + 1) }, () => guess(item));

  const values = plainValues.get(schema) ?? PLAIN_VALUES.filter((value) => v.is(schema, value));
  plainValues.set(schema, values);
  // A schema is often far wider than the game, so half of all guesses are small.
  return pick(random, nextBelow(random, 2) ? values : values.slice(0, 8));
}

function guessFields(fields: Readonly<Record<string, Schema>>, random: Random) {
  const entries = Object.entries(fields).map(([name, schema]) => {
    let value = guessValue(schema, random);
    for (let tries = 0; tries < TRIES && !v.is(schema, value); tries++) {
      value = guessValue(schema, random);
    }
    return [name, value] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** An intent of this type. It may still be one that the schemas refuse. */
export function guessIntent(intents: IntentFields, type: string, seat: number, random: Random) {
  const fields = intents[type] as Record<string, Schema>;
  return { type, ...guessFields(fields, random), ...('seat' in fields && { seat }) } as Move;
}
