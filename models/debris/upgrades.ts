import { PICKUP_RADIUS } from '../../channels/debris-shapes.js';
import type { DebrisUpgrade } from '../../channels/debris.js';
import { award } from './scoring.js';
import {
  GIFT_POINTS,
  MARGIN,
  MAX_LIST,
  PICKUP_REACH,
  PICKUP_SPEED,
  PICKUP_TICKS,
  UPGRADE_POINTS,
  UPGRADE_LEVELS,
} from './tuning.js';
import { distance, hasTimeLeft, pointOf, report, scatter, traitsOf, type World } from './world.js';

export const UPGRADES = Object.keys(UPGRADE_LEVELS) as DebrisUpgrade[];

export function giveFreeShield(world: World) {
  const { upgrades } = world;
  if (traitsOf(world).freeShield && !upgrades.includes('shield')) upgrades.push('shield');
}

const isFarOut = (at: number, size: number) => at < -MARGIN || at > size + MARGIN;

export function movePickups(world: World) {
  const { pickups, upgrades } = world;
  if (!--world.pickupTicks) sendPickup(world);
  for (const pickup of pickups) {
    const { gives } = pickup;
    pickup.x += pickup.vx;
    pickup.y += pickup.vy;
    pickup.ticksLeft--;
    if (isFarOut(pickup.x, world.width) || isFarOut(pickup.y, world.height)) pickup.ticksLeft = 0;
    const isInSight =
      pickup.x > 0 && pickup.x < world.width && pickup.y > 0 && pickup.y < world.height;
    if (!isInSight || world.deadTicks || distance(world, world.ship, pickup) > PICKUP_REACH)
      continue;
    pickup.ticksLeft = 0;
    if (gives !== 'points' && !upgrades.includes(gives)) upgrades.push(gives);
    const points = award(world, gives === 'points' ? GIFT_POINTS : UPGRADE_POINTS);
    report(world, { type: 'pickup', gave: gives, points, ...pointOf(pickup) });
  }
  world.pickups = pickups.filter(hasTimeLeft);
}

/** Along the field's longer side, from the end that is farther from the ship, to be seen coming. */
function sendPickup(world: World) {
  const { ship, width, height, pickups } = world;
  const isUpright = height > width;
  const [length, breadth, shipAt] = isUpright ? [height, width, ship.y] : [width, height, ship.x];
  const fromStart = shipAt > length / 2;
  const along = fromStart ? -PICKUP_RADIUS : length + PICKUP_RADIUS;
  const across = breadth / 2 + scatter(world, breadth / 3);
  const speed = fromStart ? PICKUP_SPEED : -PICKUP_SPEED;
  const drift = scatter(world, breadth / 8 / PICKUP_TICKS);
  const isDue = (upgrade: DebrisUpgrade) =>
    UPGRADE_LEVELS[upgrade] <= world.level && !world.upgrades.includes(upgrade);
  world.pickupTicks = traitsOf(world).pickupTicks;
  if (pickups.length >= MAX_LIST) return;
  pickups.push({
    ...(isUpright
      ? { x: across, y: along, vx: drift, vy: speed }
      : { x: along, y: across, vx: speed, vy: drift }),
    gives: UPGRADES.find(isDue) ?? 'points',
    ticksLeft: PICKUP_TICKS,
  });
}
