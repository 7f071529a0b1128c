import type { DebrisRockKind } from '../../channels/debris.js';
import { pick } from '../../kit/rules.js';
import { cos, QUARTER_TURN, sin } from './geometry.js';
import { addRock } from './rocks.js';
import { award } from './scoring.js';
import {
  BANNER_TICKS,
  clearingPoints,
  ENTRY_ANGLE,
  LULL_TICKS,
  ROCKS,
  rocksInLevel,
  rocksInWave,
  rockSpeed,
  SAFE_DISTANCE,
  WARNING_TICKS,
  WAVE_TICKS,
} from './tuning.js';
import { distance, hasTimeLeft, report, scatter, type World } from './world.js';

/** In the order of the ways in, a quarter turn apart. */
export const EDGES = ['left', 'top', 'right', 'bottom'] as const;
export const KINDS = Object.keys(ROCKS) as DebrisRockKind[];

export const rocksLeft = (world: World) =>
  world.toCome + world.warnings.length + world.rocks.length;

export function beginLevel(world: World, level: number) {
  world.level = level;
  world.toCome = rocksInLevel(level);
  world.bannerTicks = BANNER_TICKS;
  world.waveTicks = LULL_TICKS;
  report(world, { type: 'level', level });
}

/** Gives whether that was the last level. */
export function clearLevel(world: World) {
  const { level, lives } = world;
  report(world, { type: 'cleared', level, points: award(world, clearingPoints(level, lives)) });
  if (level === world.settings.levels) return true;
  beginLevel(world, level + 1);
}

export function bringRocks(world: World) {
  const { warnings } = world;
  if (world.bannerTicks) world.bannerTicks--;
  for (const warning of warnings) {
    if (--warning.ticksLeft) continue;
    const rock = addRock(world, warning, true);
    const inward = EDGES.indexOf(warning.edge) * QUARTER_TURN;
    rock.x -= rock.radius * Math.round(cos(inward));
    rock.y -= rock.radius * Math.round(sin(inward));
  }
  world.warnings = warnings.filter(hasTimeLeft);

  if (rocksLeft(world) === world.toCome) world.waveTicks = Math.min(world.waveTicks, LULL_TICKS);
  if (world.waveTicks) world.waveTicks--;
  // A wave waits for a dead ship.
  if (world.waveTicks || world.deadTicks) return;
  world.waveTicks = WAVE_TICKS;
  for (let count = rocksInWave(world.level); count && world.toCome; count--) warn(world);
}

function warn(world: World) {
  const { level, random, width, height } = world;
  // The edges take turns, so that no side of the field stays safe.
  const side = --world.toCome % 4;
  // Clear of the corners, so that a rock comes in through one edge only.
  const along = 0.5 + scatter(world, 0.3);
  const pointAt = (share: number) =>
    side % 2
      ? { x: share * width, y: side > 1 ? height : 0 }
      : { x: side > 1 ? width : 0, y: share * height };
  const gap = (share: number) =>
    Math.min(distance(world, world.ship, pointAt(share)), SAFE_DISTANCE);
  const clearest = [along, 0.2, 0.8].reduce((best, next) => (gap(next) > gap(best) ? next : best));

  const known = KINDS.filter((kind) => ROCKS[kind].level <= level);
  // Plain rocks stay the most common, and a level makes a feature of the newest kind.
  const kind = pick(random, [...known, 'plain', known.at(-1)!] as const);
  const heading = side * QUARTER_TURN + scatter(world, ENTRY_ANGLE);
  const speed = rockSpeed(level) * ROCKS[kind].pace * (1 + scatter(world, 0.2));
  world.warnings.push({
    ...pointAt(clearest),
    vx: speed * cos(heading),
    vy: speed * sin(heading),
    edge: EDGES[side]!,
    kind,
    radius: pick(random, ROCKS[kind].radii.slice(1).slice(-2)),
    ticksLeft: WARNING_TICKS,
  });
}
