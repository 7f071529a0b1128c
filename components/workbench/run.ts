import * as v from 'valibot';
import type { GameName, Intent } from '../../channels/protocol.js';

/** The start of a game and what happened next. A problem that `checkGame` reports is one. */
export interface Run {
  /** With the seed. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Intents, and between them the milliseconds that pass. */
  readonly moves: readonly (object | number)[];
}

/** A hash of each field of a state, which is enough to tell later where another differs. */
export type Print = Readonly<Record<string, number>>;

export interface Step {
  /** The time that passes first. */
  readonly ms: number;
  /** A run may end in a wait. */
  readonly intent?: Intent<GameName>;
}

/** A run as the workbench keeps it. `prints` are of the deal and then of each step, as first played. */
export interface Recording {
  readonly options: Run['options'];
  readonly steps: readonly Step[];
  readonly prints: readonly Print[];
}

const options = v.record(v.string(), v.unknown());
const intent = v.custom<Intent<GameName>>((value) => v.is(v.object({ type: v.string() }), value));
const ms = v.pipe(v.number(), v.finite(), v.minValue(0));
const runSchema = v.object({ options, moves: v.array(v.union([ms, intent])) });

export const recordingSchema = v.object({
  options,
  steps: v.array(v.object({ ms, intent: v.optional(intent) })),
  prints: v.array(v.record(v.string(), v.number())),
});

/** Takes a run or its JSON. Throws an error that says what one is. */
export function readRun(given: Run | string): Recording {
  const run = v.safeParse(runSchema, typeof given === 'string' ? JSON.parse(given) : given);
  if (!run.success) {
    const place = v.getDotPath(run.issues[0]);
    throw new TypeError(`A run is { options, moves }${place ? `, and "${place}" is wrong` : ''}.`);
  }
  const steps: Step[] = [];
  let waited = 0;
  for (const move of run.output.moves) {
    if (typeof move === 'number') waited += move;
    else {
      steps.push({ ms: waited, intent: move });
      waited = 0;
    }
  }
  if (waited) steps.push({ ms: waited });
  return { options: run.output.options, steps, prints: [] };
}

/** FNV-1a. */
function hash(text = '') {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  }
  return sum;
}

export function printOf(state: unknown, result: unknown): Print {
  const fields = Object(state) === state ? Object.entries(state as object) : [['', state] as const];
  return Object.fromEntries<number>([
    ...fields.map(([name, value]) => [`state.${name}`, hash(JSON.stringify(value))] as const),
    ['the result', hash(JSON.stringify(result))],
  ]);
}

/** A field that an edit has added or removed is no difference: the game may well go as it did. */
export const fieldsThatDiffer = (one: Print, other: Print) =>
  Object.keys(one).filter((name) => name in other && one[name] !== other[name]);
