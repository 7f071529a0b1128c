import { define } from '../../kit/elements.js';
import { SimonBoard } from './simon-board.js';

define('simon-board', SimonBoard);

export type { ChannelEventMap } from '../../kit/elements.js';
export type { SimonStrings } from './strings.js';
export { SimonBoard };
