// What makes a good picture.
import { flight } from '../../stories/support/debris.js';

const SEEDS = 12;
const MOST_SHOTS = 8;

const isInView = ({ x, y }) => Math.abs(x - 400) < 330 && Math.abs(y - 310) < 230;

function appealOf({ tick, lives, multiplier, ship, rocks, shots, pickups, events }) {
  if (lives < 2 || multiplier < 3 || !isInView(ship)) return 0;
  const shown = rocks.filter(isInView);
  const isNearShip = ({ x, y }) => Math.hypot(x - ship.x, y - ship.y) < 220;
  const isSpreading = (event) =>
    event.type === 'burst' && isInView(event) && Math.abs(tick - event.tick - 12) < 6;
  return (
    shown.reduce((sum, { radius }) => sum + radius / 25, 0) +
    2 * new Set(shown.map(({ kind }) => kind)).size +
    Math.min(MOST_SHOTS, shots.filter(isNearShip).length) +
    5 * events.some(isSpreading) +
    3 * pickups.some(isInView) +
    3 * ship.thrusting
  );
}

/** Searched for, so that a change of balance does not spoil it. */
export function bestDebrisMoment() {
  let best = { appeal: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    for (const { state } of flight({ seed })) {
      const appeal = appealOf(state);
      if (appeal > best.appeal) best = { appeal, seed, tick: state.tick };
    }
  }
  return best;
}

/** Three plain moves lead to a hand with every colour in it, and something to play. */
export const UNO_POSITION = {
  top: 'green-5',
  turn: 1,
  hands: [
    ['red-7', 'red-skip', 'yellow-3', 'green-8', 'blue-1', 'blue-draw2', 'wild'],
    ['green-3', 'red-1', 'yellow-9', 'yellow-6', 'red-4'],
    ['yellow-3', 'red-2', 'blue-6', 'blue-9', 'red-reverse', 'red-9', 'blue-4'],
    ['blue-3', 'red-8', 'green-2', 'green-4'],
  ],
};
