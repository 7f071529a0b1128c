import { define, defineModelElement } from 'arcade-elements/kit';
import { DuelRing } from './ring.js';
import { duel } from './rules.js';

defineModelElement(duel);
define('duel-ring', DuelRing);
