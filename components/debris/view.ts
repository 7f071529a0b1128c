import { define } from '../../kit/elements.js';
import { DebrisField } from './debris-field.js';

define('debris-field', DebrisField);

export type { ChannelEventMap } from '../../kit/elements.js';
export { DebrisField };
export type { DebrisStrings } from './strings.js';
export type { DebrisTeamStrings } from './team/strings.js';
