import { TICKS_PER_SECOND } from '../../channels/debris-shapes.js';
import type { DebrisShip, DebrisState } from '../../channels/debris.js';
import { rocksLeft } from './levels.js';
import { raceOf } from './race.js';
import { multiplierProgress } from './scoring.js';
import { helperOf } from './ship.js';
import { PICKUP_BLINK_TICKS, POD_TICKS, WARNING_TICKS } from './tuning.js';
import {
  CHOICES,
  difficultyOf,
  fitsBox,
  isEndless,
  isOpen,
  type Player,
  type World,
} from './world.js';

export const isDemonstration = (world: World) => world.phase === 'title' && world.settings.attract;

function shipOf(world: World, player: Player): DebrisShip {
  const { member, lives, deadTicks } = player;
  const ship = {
    alive: !deadTicks,
    shieldMs: Math.round((player.shieldTicks * 1000) / TICKS_PER_SECOND),
    upgrades: [...player.upgrades],
    ...player.ship,
  };
  if (!member) return ship;
  const { name, bot, away, share: score } = member;
  const helper = lives ? undefined : helperOf(world, player)?.member;
  const pod = !lives && {
    progress: 1 - deadTicks / POD_TICKS,
    ...(helper && { helper: helper.seat }),
  };
  return { ...ship, name, ...(bot && { bot }), away, lives, score, ...(pod && { pod }) };
}

export function viewOf(world: World, seat: number | null): DebrisState {
  const own = world.players[seat ?? 0] ?? world.players[0]!;
  return {
    phase: world.phase,
    attract: isDemonstration(world),
    field: { width: world.width, height: world.height },
    fit: fitsBox(world),
    difficulty: difficultyOf(world),
    endless: isEndless(world),
    choices: CHOICES.filter((name) => isOpen(world, name)),
    choosesPlayers: isOpen(world, 'players'),
    tick: world.tick,
    level: world.level,
    levels: Math.max(world.settings.levels, world.level),
    banner: world.bannerTicks > 0,
    rocksLeft: rocksLeft(world),
    lives: own.lives,
    score: world.score,
    multiplier: world.multiplier,
    multiplierProgress: multiplierProgress(world),
    ship: shipOf(world, own),
    ships: world.players.map((player) => shipOf(world, player)),
    rocks: world.rocks.map((rock) => ({ ...rock })),
    warnings: world.warnings.map(({ ticksLeft, ...warning }) => ({
      ...warning,
      progress: 1 - ticksLeft / WARNING_TICKS,
    })),
    shots: world.shots.map(({ x, y, vx, vy, piercing, seat }) =>
      seat === undefined ? { x, y, vx, vy, piercing } : { x, y, vx, vy, piercing, seat },
    ),
    pickups: world.pickups.map(({ ticksLeft, ...pickup }) => ({
      ...pickup,
      blinking: ticksLeft <= PICKUP_BLINK_TICKS,
    })),
    events: world.events.map((event) => ({ ...event })),
    ...(world.rival && { race: raceOf(world) }),
  };
}
