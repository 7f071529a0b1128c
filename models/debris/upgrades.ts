import { PICKUP_RADIUS } from '../../channels/debris-shapes.js';
import type { DebrisUpgrade } from '../../channels/debris.js';
import { award } from './scoring.js';
import {
  GIFT_POINTS,
  NEXT_PICKUP_TICKS,
  PICKUP_REACH,
  PICKUP_SPEED,
  PICKUP_TICKS,
  UPGRADE_POINTS,
  UPGRADE_LEVELS,
} from './tuning.js';
import { distance, hasTimeLeft, pointOf, report, scatter, type World } from './world.js';

export const UPGRADES = Object.keys(UPGRADE_LEVELS) as DebrisUpgrade[];

export function movePickups(world: World) {
  const { pickups, upgrades } = world;
  if (!--world.pickupTicks) sendPickup(world);
  for (const pickup of pickups) {
    const { gives } = pickup;
    pickup.x += pickup.vx;
    pickup.y += pickup.vy;
    pickup.ticksLeft--;
    const isInSight = pickup.x > 0 && pickup.x < world.width;
    if (!isInSight || world.deadTicks || distance(world, world.ship, pickup) > PICKUP_REACH)
      continue;
    pickup.ticksLeft = 0;
    if (gives !== 'points' && !upgrades.includes(gives)) upgrades.push(gives);
    const points = award(world, gives === 'points' ? GIFT_POINTS : UPGRADE_POINTS);
    report(world, { type: 'pickup', gave: gives, points, ...pointOf(pickup) });
  }
  world.pickups = pickups.filter(hasTimeLeft);
}

/** From the side that is farther from the ship, so that it is seen coming. */
function sendPickup(world: World) {
  const fromLeft = world.ship.x > world.width / 2;
  const offCentre = scatter(world, world.height / 3);
  const isDue = (upgrade: DebrisUpgrade) =>
    UPGRADE_LEVELS[upgrade] <= world.level && !world.upgrades.includes(upgrade);
  world.pickupTicks = NEXT_PICKUP_TICKS;
  world.pickups.push({
    x: fromLeft ? -PICKUP_RADIUS : world.width + PICKUP_RADIUS,
    y: world.height / 2 + offCentre,
    vx: fromLeft ? PICKUP_SPEED : -PICKUP_SPEED,
    vy: scatter(world, world.height / 8 / PICKUP_TICKS),
    gives: UPGRADES.find(isDue) ?? 'points',
    ticksLeft: PICKUP_TICKS,
  });
}
