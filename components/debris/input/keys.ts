import type { Control } from './held-controls.js';

/** What a key or a gamepad's button means. `down` only moves through a menu. */
export type Action = Control | 'down' | 'pause';

const ACTIONS: Partial<Record<string, Action>> = {
  ARROWLEFT: 'left',
  A: 'left',
  ARROWRIGHT: 'right',
  D: 'right',
  ARROWUP: 'thrust',
  W: 'thrust',
  ARROWDOWN: 'down',
  Z: 'fire',
  ' ': 'fire',
  ESCAPE: 'pause',
};

/** By the letter, and failing that by the place. The place of Z fires whatever its letter. */
export const actionOf = ({ key, code }: KeyboardEvent) =>
  code === 'KeyZ' ? 'fire' : (ACTIONS[key.toUpperCase()] ?? ACTIONS[code.replace('Key', '')]);

/** The same for a key's press and its release, even if Shift came between. */
export const sourceOf = ({ key, code }: KeyboardEvent) => code || key.toUpperCase();
