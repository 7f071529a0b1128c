import { define } from '../shared/define.js';
import { UnoScoreboard } from './uno-scoreboard.js';
import { UnoTable } from './uno-table.js';

define('uno-table', UnoTable);
define('uno-scoreboard', UnoScoreboard);

export { UnoScoreboard, UnoTable };
export type { ChannelEventMap } from '../../channels/events.js';
export type { UnoStrings } from './strings.js';
