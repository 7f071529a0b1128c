import { differences, textOf, valueAt } from '../bots/paths.js';
import type { Move } from '../bots/simulator.js';

export type ProblemKind =
  'throws' | 'not-deterministic' | 'illegal' | 'never-ends' | 'save' | 'leak';

/** An intent to send, or so many milliseconds to let pass. */
export type Step = Move | number;

/** A fault in a game's rules. It is plain JSON. */
export interface GameProblem {
  readonly kind: ProblemKind;
  readonly message: string;
  /** For the game's `create`, with the seed. */
  readonly options: Readonly<Record<string, unknown>>;
  /** What leads to it. Where one move is at fault, that is the last. */
  readonly moves: readonly Step[];
  /** For a leak, who is told too much; null is the public. */
  readonly seat?: number | null;
}

/** What a check finds in one position. */
export interface Finding extends Pick<GameProblem, 'kind' | 'message' | 'seat'> {
  /** The same for one fault, wherever it shows. */
  readonly fault: string;
  /** The step from this position that shows it. */
  readonly step?: Step;
}

const LONGEST_QUOTE = 100;

export function show(value: unknown) {
  const text = textOf(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export const showStep = (step: Step) =>
  typeof step === 'number' ? `a wait of ${step} ms` : JSON.stringify(step);

/** Words for the first place where two values differ; null if they are equal. */
export function contrast(one: unknown, other: unknown) {
  const [path] = differences(one, other);
  if (!path) return null;
  const [was, is] = [one, other].map((value) => show(valueAt(value, path)));
  return `${path.length ? path.join('.') : 'it'} is ${was} in one and ${is} in the other`;
}

export function thrown(what: string, cause: unknown, step?: Step): Finding {
  const error = cause instanceof Error ? `${cause.name}: ${cause.message}` : show(cause);
  const fault = `throws ${error.replace(/\d+/g, '')}`;
  return { kind: 'throws', fault, message: `${what} throws. ${error}`, step };
}
