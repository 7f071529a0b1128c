export const TEMPO = {
  firstMoveMs: 800,
  /** Just under three flashes a second. */
  fastestMoveMs: 340,
  /** The share of the way to the floor that is left after each round. */
  slack: 0.89,
  /** The share of a move for which its pad is lit; the dark parts two moves of one colour. */
  litShare: 0.62,
  leadInMs: 600,
  restMs: 800,
};

export function moveMs(round: number) {
  let aboveFloorMs = TEMPO.firstMoveMs - TEMPO.fastestMoveMs;
  for (let past = 1; past < round; past++) aboveFloorMs *= TEMPO.slack;
  return TEMPO.fastestMoveMs + Math.ceil(aboveFloorMs);
}

export const flashMs = (round: number) => Math.round(moveMs(round) * TEMPO.litShare);
