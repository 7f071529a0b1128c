import { define } from '../../kit/elements.js';
import { UnoScoreboard } from './scoreboard/uno-scoreboard.js';
import { UnoRulesElement } from './setup/uno-rules.js';
import { UnoTable } from './uno-table.js';

define('uno-table', UnoTable);
define('uno-scoreboard', UnoScoreboard);
define('uno-rules', UnoRulesElement);

export { UnoRulesElement, UnoScoreboard, UnoTable };
export type { ChannelEventMap } from '../../kit/elements.js';
export type { UnoStrings } from './strings.js';
