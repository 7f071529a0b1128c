import { hasCardsToDraw } from '../drawing.js';
import { canPlay } from '../playable.js';
import type { Round } from '../round.js';

/** A seat whose drawn card is not playable draws another, for as long as there is one. */
export const mustDrawAgain = (round: Round) =>
  round.house.drawUntilPlayable && !!round.drawn && hasCardsToDraw(round) && !canPlay(round);
