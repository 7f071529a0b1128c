import { MAX_MULTIPLIER, rocksToRaise } from './tuning.js';
import { report, type Player, type World } from './world.js';

/** Multiplies points, adds them to the score, and gives what was added. */
export function award(world: World, { member }: Player, points: number) {
  const gain = points * world.multiplier;
  world.score = Math.min(world.score + gain, Number.MAX_SAFE_INTEGER);
  if (member) member.share = Math.min(member.share + gain, world.score);
  return gain;
}

export function countDestroyed(world: World) {
  if (world.multiplier < MAX_MULTIPLIER && ++world.streak >= rocksToRaise(world.multiplier)) {
    world.streak = 0;
    report(world, { type: 'multiplier', multiplier: ++world.multiplier });
  }
}

export const multiplierProgress = ({ multiplier, streak }: World) =>
  multiplier < MAX_MULTIPLIER ? streak / rocksToRaise(multiplier) : 1;
