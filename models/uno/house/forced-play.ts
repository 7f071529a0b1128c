import { canPlay } from '../playable.js';
import type { Round } from '../round.js';

/** With a playable card, the seat on turn can neither draw nor pass. */
export const mustPlay = (round: Round) => round.house.forcedPlay && canPlay(round);
