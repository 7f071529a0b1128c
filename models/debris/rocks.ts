import type { DebrisBody, DebrisPoint, DebrisRockKind } from '../../channels/debris.js';
import { pick } from '../../kit/rules.js';
import { cos, FULL_TURN, length, shortest, sin, wrap } from './geometry.js';
import { award, countDestroyed } from './scoring.js';
import {
  HIT_POINTS,
  HIT_SPEED_UP,
  MAGNET_ANGLE,
  MAX_ROCK_SPEED,
  MAX_ROCK_SPIN,
  ROCKS,
  SPLIT_ANGLE,
} from './tuning.js';
import {
  hasRoomForRock,
  nearestPlayer,
  pointOf,
  report,
  scatter,
  type Player,
  type Rock,
  type World,
} from './world.js';

export function addRock(
  world: World,
  { x, y, vx, vy, kind, radius }: DebrisBody & { kind: DebrisRockKind; radius: number },
  entering: boolean,
) {
  const rock: Rock = {
    id: ++world.lastRockId,
    kind,
    shape: pick(world.random, ROCKS[kind].shapes),
    radius,
    entering,
    x,
    y,
    vx,
    vy,
    angle: Math.PI + scatter(world, Math.PI),
    spin: scatter(world, MAX_ROCK_SPIN),
  };
  world.rocks.push(rock);
  return rock;
}

/** The hottest loop, so it calls `wrap` only for the few values that need it. */
export function moveRocks(world: World) {
  const { width, height } = world;
  for (const rock of world.rocks) {
    const angle = (rock.angle += rock.spin);
    if (angle < 0 || angle >= FULL_TURN) rock.angle = wrap(angle, FULL_TURN);
    rock.entering &&= crossesEdge(world, rock, 1) && !crossesEdge(world, rock, -1);
    if (rock.kind === 'magnetic' && !rock.entering) attract(world, rock);
    const x = (rock.x += rock.vx);
    const y = (rock.y += rock.vy);
    if (rock.entering) continue;
    if (x < 0 || x >= width) rock.x = wrap(x, width);
    if (y < 0 || y >= height) rock.y = wrap(y, height);
  }
}

function attract(world: World, rock: Rock) {
  const ship = nearestPlayer(world, rock)?.ship;
  if (!ship) return;
  const side =
    rock.vx * shortest(ship.y - rock.y, world.height) -
    rock.vy * shortest(ship.x - rock.x, world.width);
  veer(rock, Math.sign(side) * MAGNET_ANGLE, 1);
}

/** Whether it overlaps an edge on its way in (1), or on its way out (-1). */
const crossesEdge = ({ width, height }: World, { x, y, vx, vy, radius }: Rock, way: 1 | -1) =>
  (vx * way > 0 ? x : width - x) < radius || (vy * way > 0 ? y : height - y) < radius;

/** Turns a rock's path, and multiplies its speed up to the limit. */
function veer(rock: Rock, angle: number, speedUp: number) {
  const { vx, vy } = rock;
  const factor = Math.min(speedUp, MAX_ROCK_SPEED / length(vx, vy));
  const c = cos(angle) * factor;
  const s = sin(angle) * factor;
  rock.vx = vx * c - vy * s;
  rock.vy = vx * s + vy * c;
}

/** Shrinks a rock by one step, or destroys the smallest. Gives the piece that split off, if any. */
export function hitRock(world: World, by: Player, rock: Rock, at: DebrisPoint): Rock | void {
  const { radii } = ROCKS[rock.kind];
  const smaller = radii[radii.indexOf(rock.radius) - 1];
  if (!smaller) return destroyRock(world, by, rock);
  reportBlow(world, by, 'hit', rock, at, HIT_POINTS);
  rock.radius = smaller;
  if (rock.kind !== 'splitting' || !hasRoomForRock(world)) return veer(rock, 0, HIT_SPEED_UP);
  const piece = addRock(world, rock, rock.entering);
  veer(rock, SPLIT_ANGLE, HIT_SPEED_UP);
  veer(piece, -SPLIT_ANGLE, HIT_SPEED_UP);
  return piece;
}

export function destroyRock(world: World, by: Player, rock: Rock) {
  reportBlow(world, by, 'burst', rock, rock, ROCKS[rock.kind].points);
  rock.radius = 0;
  // A copy, since the grid reads the old list until the tick ends.
  world.rocks = world.rocks.toSpliced(world.rocks.indexOf(rock), 1);
  countDestroyed(world);
}

function reportBlow(
  world: World,
  by: Player,
  type: 'hit' | 'burst',
  { id, kind, radius }: Rock,
  at: DebrisPoint,
  points: number,
) {
  report(
    world,
    { type, rock: id, kind, radius, points: award(world, by, points), ...pointOf(at) },
    by,
  );
}
