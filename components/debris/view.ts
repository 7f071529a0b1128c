import { define } from '../shared/define.js';
import { DebrisField } from './debris-field.js';

define('debris-field', DebrisField);

export { DebrisField };
export type { DebrisStrings } from './strings.js';
