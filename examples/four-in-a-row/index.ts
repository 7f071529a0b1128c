import { define, defineModelElement } from 'arcade-elements/kit';
import { FourInARowBoard } from './board.js';
import { fourInARow } from './rules.js';

defineModelElement(fourInARow);
define('four-in-a-row-board', FourInARowBoard);
