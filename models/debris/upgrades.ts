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
import {
  hasTimeLeft,
  nearestPlayer,
  pointOf,
  report,
  scatter,
  traitsOf,
  type Player,
  type World,
} from './world.js';

export const UPGRADES = Object.keys(UPGRADE_LEVELS) as DebrisUpgrade[];

function give({ upgrades }: Player, upgrade: DebrisUpgrade) {
  if (!upgrades.includes(upgrade)) upgrades.push(upgrade);
}

export function giveFreeShield(world: World, player: Player) {
  if (traitsOf(world).freeShield) give(player, 'shield');
}

const isFarOut = (at: number, size: number) => at < -MARGIN || at > size + MARGIN;

export function movePickups(world: World) {
  const { pickups, players } = world;
  if (!--world.pickupTicks) sendPickup(world);
  for (const pickup of pickups) {
    const { gives } = pickup;
    pickup.x += pickup.vx;
    pickup.y += pickup.vy;
    pickup.ticksLeft--;
    if (isFarOut(pickup.x, world.width) || isFarOut(pickup.y, world.height)) pickup.ticksLeft = 0;
    const isInSight =
      pickup.x > 0 && pickup.x < world.width && pickup.y > 0 && pickup.y < world.height;
    const catcher = isInSight && nearestPlayer(world, pickup, PICKUP_REACH);
    if (!catcher) continue;
    pickup.ticksLeft = 0;
    // The whole team gets it, so that friends never race each other for one.
    if (gives !== 'points') for (const player of players) give(player, gives);
    const points = award(world, catcher, gives === 'points' ? GIFT_POINTS : UPGRADE_POINTS);
    report(world, { type: 'pickup', gave: gives, points, ...pointOf(pickup) }, catcher);
  }
  world.pickups = pickups.filter(hasTimeLeft);
}

/** Along the field's longer side, from the end that is farther from the first ship, to be seen coming. */
function sendPickup(world: World) {
  const { players, width, height, pickups } = world;
  const { ship } = players[0]!;
  const isUpright = height > width;
  const [length, breadth, shipAt] = isUpright ? [height, width, ship.y] : [width, height, ship.x];
  const fromStart = shipAt > length / 2;
  const along = fromStart ? -PICKUP_RADIUS : length + PICKUP_RADIUS;
  const across = breadth / 2 + scatter(world, breadth / 3);
  const speed = fromStart ? PICKUP_SPEED : -PICKUP_SPEED;
  const drift = scatter(world, breadth / 8 / PICKUP_TICKS);
  const isDue = (upgrade: DebrisUpgrade) =>
    UPGRADE_LEVELS[upgrade] <= world.level &&
    players.some(({ upgrades }) => !upgrades.includes(upgrade));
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
