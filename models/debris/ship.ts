import { SHIELD_RADIUS, SHIP_OUTLINE, type Outline } from '../../channels/debris-shapes.js';
import type { DebrisControls } from '../../channels/debris.js';
import { firstRockOn } from './collisions.js';
import { cos, FULL_TURN, sin, wrap } from './geometry.js';
import { destroyRock } from './rocks.js';
import {
  BOOSTED_HANDLING,
  POD_TICKS,
  RESCUE,
  RESPAWN_SHIELD_TICKS,
  RESPAWN_TICKS,
  SAFE_DISTANCE,
  SHIP_SPACING,
  SPENT_SHIELD_TICKS,
  SPIN_GAIN,
  STOCK_HANDLING,
} from './tuning.js';
import { giveFreeShield } from './upgrades.js';
import { fireVolley } from './weapon.js';
import {
  distance,
  isAlive,
  move,
  nearestPlayer,
  pointOf,
  report,
  shipAt,
  type Player,
  type Ship,
  type World,
} from './world.js';

/** Twelve sides are within a unit of the circle that is drawn. */
const BUBBLE: Outline = Array.from({ length: 12 }, (_, corner) => [
  SHIELD_RADIUS * cos((corner * FULL_TURN) / 12),
  SHIELD_RADIUS * sin((corner * FULL_TURN) / 12),
]);

/** The player whose ship is near enough to this one's pod to hasten their return. */
export const helperOf = (world: World, { ship }: Player) =>
  nearestPlayer(world, ship, RESCUE.reach);

export function flyShip(world: World, player: Player, held: DebrisControls) {
  const { tapped, lives } = player;
  if (player.reloadTicks) player.reloadTicks--;
  if (player.shieldTicks) player.shieldTicks--;
  if (isAlive(player) || !lives) steerShip(world, player, held);
  if (player.deadTicks) {
    tapped.fire = false;
    player.deadTicks -= !lives && helperOf(world, player) ? RESCUE.pace : 1;
    if (player.deadTicks <= 0) launchShip(world, player, 'respawn');
  } else if (!player.reloadTicks && (held.fire || tapped.fire)) {
    // A tap on the trigger waits for the reload, so that quick fingers lose no shot.
    tapped.fire = false;
    fireVolley(world, player);
  }
  tapped.turn = 0;
  tapped.thrust = false;
}

function steerShip(world: World, { ship, tapped, upgrades }: Player, held: DebrisControls) {
  const handling = upgrades.includes('boosters') ? BOOSTED_HANDLING : STOCK_HANDLING;
  const turn = held.turn || tapped.turn;
  ship.spin = turn * Math.min(Math.max(ship.spin * turn, 0) + SPIN_GAIN, handling.topSpin);
  ship.angle = wrap(ship.angle + ship.spin, FULL_TURN);
  ship.thrusting = held.thrust || tapped.thrust;
  const push = ship.thrusting ? handling.thrust : 0;
  ship.vx = ship.vx * handling.glide + push * cos(ship.angle);
  ship.vy = ship.vy * handling.glide + push * sin(ship.angle);
  move(world, ship);
}

export function collideShip(world: World, player: Player) {
  if (player.deadTicks || player.shieldTicks) return;
  const { ship, upgrades } = player;
  const hasShield = upgrades.includes('shield');
  const rock = rockTouching(world, ship, hasShield ? BUBBLE : SHIP_OUTLINE);
  if (!rock) return;
  report(world, { type: hasShield ? 'shield' : 'death', ...pointOf(ship) }, player);
  if (!hasShield) return loseShip(world, player);
  player.upgrades = upgrades.filter((upgrade) => upgrade !== 'shield');
  player.shieldTicks = SPENT_SHIELD_TICKS;
  destroyRock(world, player, rock);
}

function loseShip(world: World, player: Player) {
  const { ship } = player;
  const isAlone = world.players.length === 1;
  // One player's slip costs a team only half of what all have built up.
  world.multiplier = isAlone ? 1 : Math.ceil(world.multiplier / 2);
  world.streak = 0;
  player.deadTicks = RESPAWN_TICKS;
  // Only the newest upgrade goes, so that one death does not bring on the next.
  player.upgrades.pop();
  ship.vx = ship.vy = ship.spin = 0;
  ship.thrusting = false;
  if (--player.lives || isAlone) return;
  player.deadTicks = POD_TICKS;
  report(world, { type: 'out', ...pointOf(ship) }, player);
}

const edge = { x: 0, y: 0, vx: 0, vy: 0 };

function rockTouching(world: World, ship: Ship, outline: Outline) {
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

/** The centre, where a player looks first, or else the place that is farthest from danger. */
export function clearestPlace(world: World, newcomer?: Player) {
  const others = world.players.filter((player) => player !== newcomer && isAlive(player));
  const dangers = [
    ...world.rocks,
    ...world.warnings,
    // Ships need less room between them than from a rock.
    ...others.map(({ ship }) => ({ ...ship, radius: SHIP_SPACING - SAFE_DISTANCE })),
  ];
  let clearest = { ship: shipAt(0, 0), gap: -Infinity };
  for (const across of [4, 3, 5, 2, 6, 1, 7]) {
    for (const down of [3, 2, 4, 1, 5]) {
      const ship = shipAt((world.width * across) / 8, (world.height * down) / 6);
      const gap = dangers.reduce(
        (least, danger) => Math.min(least, distance(world, ship, danger) - danger.radius),
        SAFE_DISTANCE,
      );
      if (gap > clearest.gap) clearest = { ship, gap };
    }
  }
  return clearest;
}

/** Brings a ship on to the field, shielded. A pod becomes one where it is, under its player's eyes. */
export function launchShip(world: World, player: Player, type: 'respawn' | 'join') {
  if (player.lives) player.ship = clearestPlace(world, player).ship;
  player.lives ||= 1;
  player.deadTicks = 0;
  player.shieldTicks = RESPAWN_SHIELD_TICKS;
  giveFreeShield(world, player);
  report(world, { type, ...pointOf(player.ship) }, player);
}
