import type { ViewKind } from '../shared/game-view.js';
import { unoStrings, type UnoStrings } from './strings.js';

export const UNO_VIEW: ViewKind<'uno', UnoStrings> = {
  game: 'uno',
  strings: unoStrings,
  options: ['players', 'rules', 'swapCards', 'target', 'position'],
};
