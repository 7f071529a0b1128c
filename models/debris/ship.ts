import { SHIELD_RADIUS, SHIP_OUTLINE, type Outline } from '../../channels/debris-shapes.js';
import type { DebrisControls } from '../../channels/debris.js';
import { firstRockOn } from './collisions.js';
import { cos, FULL_TURN, sin, wrap } from './geometry.js';
import { destroyRock } from './rocks.js';
import {
  BOOSTED_HANDLING,
  RESPAWN_SHIELD_TICKS,
  RESPAWN_TICKS,
  SAFE_DISTANCE,
  SPENT_SHIELD_TICKS,
  SPIN_GAIN,
  STOCK_HANDLING,
} from './tuning.js';
import { giveFreeShield } from './upgrades.js';
import { fireVolley } from './weapon.js';
import { distance, move, pointOf, report, shipAt, type World } from './world.js';

/** Twelve sides are within a unit of the circle that is drawn. */
const BUBBLE: Outline = Array.from({ length: 12 }, (_, corner) => [
  SHIELD_RADIUS * cos((corner * FULL_TURN) / 12),
  SHIELD_RADIUS * sin((corner * FULL_TURN) / 12),
]);

export function flyShip(world: World, held: DebrisControls) {
  const { ship, tapped } = world;
  if (world.reloadTicks) world.reloadTicks--;
  if (world.shieldTicks) world.shieldTicks--;
  if (world.deadTicks) {
    tapped.fire = false;
    if (!--world.deadTicks) respawn(world);
  } else {
    const handling = world.upgrades.includes('boosters') ? BOOSTED_HANDLING : STOCK_HANDLING;
    const turn = held.turn || tapped.turn;
    ship.spin = turn * Math.min(Math.max(ship.spin * turn, 0) + SPIN_GAIN, handling.topSpin);
    ship.angle = wrap(ship.angle + ship.spin, FULL_TURN);
    ship.thrusting = held.thrust || tapped.thrust;
    const push = ship.thrusting ? handling.thrust : 0;
    ship.vx = ship.vx * handling.glide + push * cos(ship.angle);
    ship.vy = ship.vy * handling.glide + push * sin(ship.angle);
    move(world, ship);
    // A tap on the trigger waits for the reload, so that quick fingers lose no shot.
    if (!world.reloadTicks && (held.fire || tapped.fire)) {
      tapped.fire = false;
      fireVolley(world);
    }
  }
  tapped.turn = 0;
  tapped.thrust = false;
}

export function collideShip(world: World) {
  if (world.deadTicks || world.shieldTicks) return;
  const { ship, upgrades } = world;
  const hasShield = upgrades.includes('shield');
  const rock = rockTouching(world, hasShield ? BUBBLE : SHIP_OUTLINE);
  if (!rock) return;
  report(world, { type: hasShield ? 'shield' : 'death', ...pointOf(ship) });
  if (hasShield) {
    world.upgrades = upgrades.filter((upgrade) => upgrade !== 'shield');
    world.shieldTicks = SPENT_SHIELD_TICKS;
    destroyRock(world, rock);
  } else {
    world.lives--;
    world.multiplier = 1;
    world.streak = 0;
    world.deadTicks = RESPAWN_TICKS;
    // Only the newest upgrade goes, so that one death does not bring on the next.
    upgrades.pop();
    ship.vx = ship.vy = ship.spin = 0;
    ship.thrusting = false;
  }
}

const edge = { x: 0, y: 0, vx: 0, vy: 0 };

function rockTouching(world: World, outline: Outline) {
  const { ship } = world;
  const c = cos(ship.angle);
  const s = sin(ship.angle);
  let from = outline.at(-1)!;
  for (const to of outline) {
    edge.x = ship.x + to[0] * c - to[1] * s;
    edge.y = ship.y + to[0] * s + to[1] * c;
    edge.vx = edge.x - (ship.x + from[0] * c - from[1] * s);
    edge.vy = edge.y - (ship.y + from[0] * s + from[1] * c);
    const rock = firstRockOn(world, edge, 0);
    if (rock) return rock;
    from = to;
  }
}

/** Returns at the centre, where the player looks first, or else in the clearest place. */
function respawn(world: World) {
  const dangers = [...world.rocks, ...world.warnings];
  let widest = -Infinity;
  for (const across of [4, 3, 5, 2, 6, 1, 7]) {
    for (const down of [3, 2, 4, 1, 5]) {
      const ship = shipAt((world.width * across) / 8, (world.height * down) / 6);
      const gap = dangers.reduce(
        (least, danger) => Math.min(least, distance(world, ship, danger) - danger.radius),
        SAFE_DISTANCE,
      );
      if (gap > widest) {
        widest = gap;
        world.ship = ship;
      }
    }
  }
  world.shieldTicks = RESPAWN_SHIELD_TICKS;
  giveFreeShield(world);
  report(world, { type: 'respawn', ...pointOf(world.ship) });
}
