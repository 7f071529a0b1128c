import * as v from 'valibot';
import type { Problem } from '../../channels/protocol.js';
import { GameError, quote } from './game-error.js';
import { parseOr, type Parsed } from './schemas.js';

/** The fields of each type of intent. */
export type IntentFields = Record<string, v.ObjectEntries>;

/** An intent as the rules get it: one of these types, with its fields checked. */
export type IntentOf<Intents extends IntentFields> = {
  [Type in keyof Intents & string]: { readonly type: Type } & Parsed<Intents[Type]>;
}[keyof Intents & string];

/** An intent of any game, once checked. */
export interface ParsedIntent {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** The refusal of an intent that cannot be done now. */
export const wrongPhase = ({ type }: { type: string }, phase: string): Problem<'wrong-phase'> => ({
  code: 'wrong-phase',
  message: `"${type}" is not possible in the phase "${phase}".`,
});

/** The refusal of a move that is not among these; nothing if it is. A list's order counts. */
export function unlessLegal(move: object, legal: readonly object[]) {
  if (legal.some((other) => isSame(move, other))) return;
  return legal.length
    ? ({ code: 'illegal-move', message: 'That move is not legal now.' } as const)
    : ({ code: 'not-your-turn', message: 'This seat has no move now.' } as const);
}

/** It builds nothing, since a bot's search makes each move through it. */
function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) {
    return (one ?? null) === (other ?? null);
  }
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one) && one.length !== (other as unknown[]).length) return false;
  const [mine, theirs] = [one as Record<string, unknown>, other as Record<string, unknown>];
  for (const key in mine) if (!isSame(mine[key], theirs[key])) return false;
  for (const key in theirs) if (!(key in mine) && theirs[key] != null) return false;
  return true;
}

const badIntent = (message: string) => new GameError('bad-intent', message);

/** Gives a function that checks an intent, and copies its known fields. It throws a `GameError`. */
export function createIntentParser(intents: IntentFields) {
  const schemas = new Map(Object.entries(intents).map(([type, own]) => [type, v.object(own)]));

  return (intent: unknown) => {
    try {
      const type = (intent as { type?: unknown } | null | undefined)?.type;
      if (typeof type !== 'string') throw badIntent('An intent is an object with a string "type".');
      const schema = schemas.get(type);
      if (!schema) throw badIntent(`There is no intent ${quote(type)}.`);
      const fields = parseOr(schema, intent, ({ path, takes, value, field }) => {
        const name = quote(path.join('.'));
        if (field === 'missing') return badIntent(`"${type}" needs ${name}.`);
        if (field === 'unknown') return badIntent(`"${type}" has no field ${name}.`);
        return badIntent(`${name} takes ${takes}, not ${quote(value)}.`);
      });
      return { type, ...fields } as ParsedIntent;
    } catch (error) {
      // Anything else comes from a getter or a proxy in the intent itself.
      if (error instanceof GameError) throw error;
      throw badIntent(`The intent cannot be read: ${messageOf(error)}`);
    }
  };
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : quote(error);
