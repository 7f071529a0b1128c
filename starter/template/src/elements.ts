import { define, defineModelElement } from 'arcade-elements/kit';
import { highCard } from './rules.js';
import { HighCardTable } from './table.js';

defineModelElement(highCard);
define('high-card-table', HighCardTable);
