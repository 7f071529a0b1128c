// `arcade-elements/online`: the elements that talk to an `arcade-server`, and the client beneath.
import { define } from '../../kit/elements/define.js';
import { ArcadeLeaderboard } from './leaderboard/arcade-leaderboard.js';
import { ArcadeRoom } from './room/arcade-room.js';

define('arcade-room', ArcadeRoom);
define('arcade-leaderboard', ArcadeLeaderboard);

export { ArcadeLeaderboard, ArcadeRoom };
export type { LeaderboardStrings } from './leaderboard/strings.js';
export type { RoomStrings } from './room/strings.js';
export * from '../../online/index.js';
