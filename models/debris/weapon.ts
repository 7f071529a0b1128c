import { firstRockOn } from './collisions.js';
import { cos, sin } from './geometry.js';
import { hitRock } from './rocks.js';
import {
  MAX_LIST,
  MUZZLE_DISTANCE,
  RAPID_RELOAD_TICKS,
  RELOAD_TICKS,
  SHOT_SPEED,
  SHOT_TICKS,
  SPREAD_ANGLE,
  TWIN_OFFSET,
} from './tuning.js';
import { hasTimeLeft, move, pointOf, report, seatOf, type Player, type World } from './world.js';

export function fireVolley(world: World, player: Player) {
  const { upgrades } = player;
  if (upgrades.includes('twin')) {
    launch(world, player, -TWIN_OFFSET, 0);
    launch(world, player, TWIN_OFFSET, 0);
  } else {
    launch(world, player, 0, 0);
  }
  if (upgrades.includes('spread')) {
    launch(world, player, 0, -SPREAD_ANGLE);
    launch(world, player, 0, SPREAD_ANGLE);
  }
  player.reloadTicks = upgrades.includes('rapid') ? RAPID_RELOAD_TICKS : RELOAD_TICKS;
  report(world, { type: 'shot', ...pointOf(world.shots.at(-1)!) }, player);
}

/** A shot does not take on the ship's speed, so it goes where the nose points. */
function launch({ shots }: World, player: Player, sideways: number, turn: number) {
  const { ship, upgrades } = player;
  if (shots.length >= MAX_LIST) return;
  const c = cos(ship.angle + turn);
  const s = sin(ship.angle + turn);
  shots.push({
    x: ship.x + c * MUZZLE_DISTANCE - s * sideways,
    y: ship.y + s * MUZZLE_DISTANCE + c * sideways,
    vx: c * SHOT_SPEED,
    vy: s * SHOT_SPEED,
    piercing: upgrades.includes('piercing'),
    ticksLeft: SHOT_TICKS,
    struck: [],
    ...seatOf(player),
  });
}

export function moveShots(world: World) {
  for (const shot of world.shots) {
    move(world, shot);
    let rock;
    while (shot.ticksLeft && (rock = firstRockOn(world, shot, 1, shot.struck))) {
      const piece = hitRock(world, world.players[shot.seat ?? 0]!, rock, shot);
      if (!shot.piercing || rock.kind === 'armoured') shot.ticksLeft = 0;
      shot.struck.push(rock.id);
      if (piece) shot.struck.push(piece.id);
      if (shot.struck.length > MAX_LIST) shot.ticksLeft = 0;
    }
    shot.ticksLeft--;
  }
  world.shots = world.shots.filter(hasTimeLeft);
}
