import { TICKS_PER_SECOND } from '../../channels/debris-shapes.js';
import type { DebrisState } from '../../channels/debris.js';
import { rocksLeft } from './levels.js';
import { raceOf } from './race.js';
import { multiplierProgress } from './scoring.js';
import { PICKUP_BLINK_TICKS, WARNING_TICKS } from './tuning.js';
import { CHOICES, difficultyOf, fitsBox, isEndless, isOpen, type World } from './world.js';

export const isDemonstration = (world: World) => world.phase === 'title' && world.settings.attract;

export const viewOf = (world: World): DebrisState => ({
  phase: world.phase,
  attract: isDemonstration(world),
  field: { width: world.width, height: world.height },
  fit: fitsBox(world),
  difficulty: difficultyOf(world),
  endless: isEndless(world),
  choices: CHOICES.filter((name) => isOpen(world, name)),
  tick: world.tick,
  level: world.level,
  levels: Math.max(world.settings.levels, world.level),
  banner: world.bannerTicks > 0,
  rocksLeft: rocksLeft(world),
  lives: world.lives,
  score: world.score,
  multiplier: world.multiplier,
  multiplierProgress: multiplierProgress(world),
  ship: {
    alive: !world.deadTicks,
    shieldMs: Math.round((world.shieldTicks * 1000) / TICKS_PER_SECOND),
    upgrades: [...world.upgrades],
    ...world.ship,
  },
  rocks: world.rocks.map((rock) => ({ ...rock })),
  warnings: world.warnings.map(({ ticksLeft, ...warning }) => ({
    ...warning,
    progress: 1 - ticksLeft / WARNING_TICKS,
  })),
  shots: world.shots.map(({ x, y, vx, vy, piercing }) => ({ x, y, vx, vy, piercing })),
  pickups: world.pickups.map(({ ticksLeft, ...pickup }) => ({
    ...pickup,
    blinking: ticksLeft <= PICKUP_BLINK_TICKS,
  })),
  events: world.events.map((event) => ({ ...event })),
  ...(world.rival && { race: raceOf(world) }),
});
