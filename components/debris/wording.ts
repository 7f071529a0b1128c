import type { DebrisStrings } from './strings.js';

/** A view's table, and its way of writing numbers. */
export interface Wording {
  readonly text: Required<DebrisStrings>;
  readonly number: (value: number) => string;
}
