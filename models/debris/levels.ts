import type { DebrisRockKind } from '../../channels/debris.js';
import { pick } from '../../kit/rules.js';
import { cos, QUARTER_TURN, sin } from './geometry.js';
import { addRock } from './rocks.js';
import { award } from './scoring.js';
import { launchShip } from './ship.js';
import {
  BANNER_TICKS,
  clearingPoints,
  ENDLESS,
  ENTRY_ANGLE,
  LIVES,
  LULL_TICKS,
  MAX_LEVELS,
  MAX_ROCK_SPEED,
  ROCKS,
  rocksInWave,
  rockSpeed,
  SAFE_DISTANCE,
  TEAM,
  teamRamp,
  WARNING_TICKS,
  wavesInLevel,
} from './tuning.js';
import { giveFreeShield } from './upgrades.js';
import {
  distance,
  hasRoomForRock,
  hasTimeLeft,
  isAlive,
  isEndless,
  report,
  scatter,
  traitsOf,
  type World,
} from './world.js';

/** In the order of the ways in, a quarter turn apart. */
export const EDGES = ['left', 'top', 'right', 'bottom'] as const;
export const KINDS = Object.keys(ROCKS) as DebrisRockKind[];

export const rocksLeft = (world: World) =>
  world.toCome + world.warnings.length + world.rocks.length;

const teamShare = ({ players, level }: World) =>
  1 + (TEAM.rockShare[players.length - 1]! - 1) * teamRamp(level);

const waveSize = (world: World) =>
  Math.ceil(rocksInWave(world.level) * traitsOf(world).rockShare * teamShare(world));

export function beginLevel(world: World, level: number) {
  world.level = level;
  world.toCome = wavesInLevel(level) * waveSize(world);
  world.bannerTicks = BANNER_TICKS;
  world.waveTicks = LULL_TICKS;
  for (const player of world.players) giveFreeShield(world, player);
  report(world, { type: 'level', level });
}

/** Gives whether that was the last level. */
export function clearLevel(world: World) {
  const { level, players } = world;
  let points = 0;
  for (const player of players) points += award(world, player, clearingPoints(level, player.lives));
  report(world, { type: 'cleared', level, points });
  if (level === world.settings.levels && !isEndless(world)) return true;
  const most = world.settings.lives ?? LIVES;
  for (const player of players) {
    if (!player.lives) launchShip(world, player, 'respawn');
    else if (traitsOf(world).repairs) player.lives = Math.min(player.lives + 1, most);
  }
  beginLevel(world, Math.min(level + 1, ENDLESS.maxLevel));
}

/** The wait between waves, and the number of rocks on the field that holds one back. */
function wavePace(world: World) {
  const { waveTicks, crowd } = traitsOf(world);
  const extraLevels = world.level - MAX_LEVELS;
  if (extraLevels <= 0) return { waveTicks, crowd };
  return {
    waveTicks: Math.max(waveTicks - extraLevels * ENDLESS.waveTicksPerLevel, ENDLESS.minWaveTicks),
    crowd: Math.min(crowd + extraLevels * ENDLESS.crowdPerLevel, ENDLESS.maxCrowd),
  };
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
  // A wave waits until there is a ship to meet it.
  if (world.waveTicks || !world.players.some(isAlive)) return;
  const { waveTicks, crowd } = wavePace(world);
  if (world.rocks.length >= crowd * teamShare(world)) return;
  world.waveTicks = waveTicks;
  const count = Math.min(waveSize(world), world.toCome);
  for (let rock = 0; rock < count && hasRoomForRock(world); rock++) warn(world);
}

function warn(world: World) {
  const { level, random, width, height, players } = world;
  // The edges take turns, so that no side of the field stays safe.
  const side = --world.toCome % 4;
  // Clear of the corners, so that a rock comes in through one edge only.
  const along = 0.5 + scatter(world, 0.3);
  const pointAt = (share: number) =>
    side % 2
      ? { x: share * width, y: side > 1 ? height : 0 }
      : { x: side > 1 ? width : 0, y: share * height };
  const gap = (share: number) =>
    Math.min(...players.map(({ ship }) => distance(world, ship, pointAt(share))), SAFE_DISTANCE);
  const clearest = [along, 0.2, 0.8].reduce((best, next) => (gap(next) > gap(best) ? next : best));

  const known = KINDS.filter((kind) => ROCKS[kind].level <= level);
  // Plain rocks stay the most common, and a level makes a feature of the newest kind.
  const kind = pick(random, [...known, 'plain', known.at(-1)!] as const);
  const heading = side * QUARTER_TURN + scatter(world, ENTRY_ANGLE);
  const pace = ROCKS[kind].pace * traitsOf(world).rockPace * TEAM.rockPace[players.length - 1]!;
  const speed = Math.min(rockSpeed(level) * pace * (1 + scatter(world, 0.2)), MAX_ROCK_SPEED);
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
