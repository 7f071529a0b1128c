import { fillGrid } from './collisions.js';
import { bringRocks, clearLevel, rocksLeft } from './levels.js';
import { controlsOf } from './pilot.js';
import { moveRocks } from './rocks.js';
import { collideShip, flyShip } from './ship.js';
import { EVENT_TICKS } from './tuning.js';
import { movePickups } from './upgrades.js';
import { moveShots } from './weapon.js';
import { hasLives, type World } from './world.js';

/** A sixtieth of a second. Gives the ending, if it comes to one. */
export function tick(world: World): 'won' | 'lost' | undefined {
  // Behind the title, a lone pilot decides before the rocks move, which its seeds depend on.
  const isShow = world.phase === 'title' && world.players.length === 1;
  const shown = isShow ? controlsOf(world, world.players[0]!) : undefined;
  const expired = ++world.tick - EVENT_TICKS;
  world.events = world.events.filter((event) => event.tick > expired);
  bringRocks(world);
  moveRocks(world);
  for (const player of world.players) flyShip(world, player, shown ?? controlsOf(world, player));
  movePickups(world);
  fillGrid(world);
  // Shots go first, so that a last-moment hit saves the ship.
  moveShots(world);
  for (const player of world.players) collideShip(world, player);
  if (!world.players.some(hasLives)) return 'lost';
  if (!rocksLeft(world) && clearLevel(world)) return 'won';
}
