import type { UnoObstacle } from '../../../channels/uno.js';
import type { Card } from '../cards.js';
import { topCard, type Round } from '../round.js';
import { isRefusedFinish } from './number-finish.js';

/** Whether the card on top invites a jump-in: it is no wild, and the turn has not begun. */
export const isOpenToJumpIn = (round: Round) =>
  round.house.jumpIn && !!topCard(round).color && !round.stack && !round.drawn && !round.chain;

/** Why a seat that is in, and off turn, cannot play this card; or null if it can. */
export function jumpInObstacle(round: Round, seat: number, card: Card): UnoObstacle | null {
  if (!round.house.jumpIn || !card.color || card !== topCard(round)) return 'not-your-turn';
  if (!isOpenToJumpIn(round) || round.owed[seat]) return 'cannot-jump-in';
  return isRefusedFinish(round, seat, card) ? 'number-finish' : null;
}

export function canJumpIn(round: Round, seat: number): boolean {
  if (!round.house.jumpIn || seat === round.turn || round.out.includes(seat)) return false;
  const top = topCard(round);
  return round.hands[seat]!.includes(top) && !jumpInObstacle(round, seat, top);
}

/** The turn becomes this seat's, for the play that follows. */
export function jumpIn(round: Round, seat: number): void {
  round.turn = seat;
  round.history.push({ type: 'jump-in', seat });
}
