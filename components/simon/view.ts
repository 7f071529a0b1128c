import { define } from '../../kit/elements.js';
import { SimonBoard } from './simon-board.js';

define('simon-board', SimonBoard);

export type { ChannelEventMap } from '../../kit/elements.js';
export type { SimonPartyStrings } from './party/strings.js';
export type { SimonStrings } from './strings.js';
export { SimonBoard };
