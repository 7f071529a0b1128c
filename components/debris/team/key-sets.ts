import type { Control } from '../input/held-controls.js';
import type { Action } from '../input/keys.js';

/** By a person's place at the keyboard. The first two are the farthest apart. */
export const KEY_SETS: readonly Readonly<Record<Control, string>>[] = [
  { left: 'A', right: 'D', thrust: 'W', fire: ' ' },
  { left: 'ARROWLEFT', right: 'ARROWRIGHT', thrust: 'ARROWUP', fire: 'ENTER' },
  { left: 'J', right: 'L', thrust: 'I', fire: 'M' },
  { left: 'F', right: 'H', thrust: 'T', fire: 'V' },
];

const MEANINGS = new Map<string, readonly [place: number, action: Action]>([
  ['ESCAPE', [0, 'pause']],
  ...KEY_SETS.flatMap((keys, place) =>
    Object.entries(keys).map(([control, key]) => [key, [place, control as Control]] as const),
  ),
]);

/** By the letter, and failing that by the place, as for one player. */
export const sharedKeyOf = ({ key, code }: KeyboardEvent) =>
  MEANINGS.get(key.toUpperCase()) ?? MEANINGS.get(code.replace('Key', ''));
