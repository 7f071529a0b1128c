// The room without the board, for the loader.
import { define } from '../../../kit/elements/define.js';
import { ArcadeRoom } from './arcade-room.js';

define('arcade-room', ArcadeRoom);

export { ArcadeRoom };
export type { RoomStrings } from './strings.js';
