import { define } from '../shared/define.js';
import { SimonBoard } from './simon-board.js';

define('simon-board', SimonBoard);

export type { ChannelEventMap } from '../../channels/events.js';
export type { SimonStrings } from './strings.js';
export { SimonBoard };
