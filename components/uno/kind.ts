import { HOUSE_OPTIONS } from '../../channels/uno-house.js';
import type { ViewKind } from '../../kit/elements.js';
import { unoStrings, type UnoStrings } from './strings.js';

export const UNO_VIEW: ViewKind<'uno', UnoStrings> = {
  game: 'uno',
  strings: unoStrings,
  options: ['players', 'rules', 'swapCards', 'target', 'position', ...HOUSE_OPTIONS],
};
