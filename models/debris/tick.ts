import type { DebrisControls } from '../../channels/debris.js';
import { fillGrid } from './collisions.js';
import { bringRocks, clearLevel, rocksLeft } from './levels.js';
import { moveRocks } from './rocks.js';
import { collideShip, flyShip } from './ship.js';
import { EVENT_TICKS } from './tuning.js';
import { movePickups } from './upgrades.js';
import { moveShots } from './weapon.js';
import type { World } from './world.js';

/** A sixtieth of a second. Gives the ending, if it comes to one. */
export function tick(world: World, controls: DebrisControls): 'won' | 'lost' | undefined {
  const expired = ++world.tick - EVENT_TICKS;
  world.events = world.events.filter((event) => event.tick > expired);
  bringRocks(world);
  moveRocks(world);
  flyShip(world, controls);
  movePickups(world);
  fillGrid(world);
  // Shots go first, so that a last-moment hit saves the ship.
  moveShots(world);
  collideShip(world);
  if (!world.lives) return 'lost';
  if (!rocksLeft(world) && clearLevel(world)) return 'won';
}
