import { define, defineModelElement } from 'arcade-elements/kit';
import { hearts } from './rules.js';
import { HeartsTable } from './table.js';

defineModelElement(hearts);
define('hearts-table', HeartsTable);
