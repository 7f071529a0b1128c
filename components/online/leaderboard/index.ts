// `arcade-elements/leaderboard`: the board without the room.
import { define } from '../../../kit/elements/define.js';
import { ArcadeLeaderboard } from './arcade-leaderboard.js';

define('arcade-leaderboard', ArcadeLeaderboard);

export { ArcadeLeaderboard };
export type { LeaderboardStrings } from './strings.js';
