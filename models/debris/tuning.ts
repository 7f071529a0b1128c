// Every number that sets the feel of the game. Lengths are in field units, speeds in units a tick,
// and angles in radians. After a change, run `bench/debris-balance.mjs`.
import { DEBRIS_LIMITS } from '../../channels/debris-shapes.js';
import type { DebrisDifficulty, DebrisRockKind, DebrisUpgrade } from '../../channels/debris.js';
import type { BotLevel } from '../../kit/rules.js';

export const MAX_LEVELS = DEBRIS_LIMITS.levels.max;
export const LIVES = 3;
export const EVENT_TICKS = 30;
/** The most rocks, shots, arrows or events at once. The rules keep to it, and a save must. */
export const MAX_LIST = 500;
/** How far outside the field a thing can be. */
export const MARGIN = 200;

export interface DifficultyTraits {
  /** Times the speed of every rock. */
  readonly rockPace: number;
  /** From one wave to the next. */
  readonly waveTicks: number;
  /** A wave waits while this many rocks are on the field. */
  readonly crowd: number;
  /** From one arrow to the next. */
  readonly pickupTicks: number;
  /** Whether the ship gets a shield as each level begins, and when it returns. */
  readonly freeShield: boolean;
  /** Whether clearing a level gives back a ship that was lost. */
  readonly repairs: boolean;
  /** Times the number of rocks in a wave. */
  readonly rockShare: number;
}

export const DIFFICULTY: Record<DebrisDifficulty, DifficultyTraits> = {
  easy: {
    rockPace: 0.6,
    waveTicks: 600,
    crowd: 4,
    pickupTicks: 900,
    freeShield: true,
    repairs: true,
    rockShare: 0.5,
  },
  normal: {
    rockPace: 1,
    waveTicks: 480,
    crowd: Infinity,
    pickupTicks: 1500,
    freeShield: false,
    repairs: false,
    rockShare: 1,
  },
  hard: {
    rockPace: 1.2,
    waveTicks: 440,
    crowd: Infinity,
    pickupTicks: 1500,
    freeShield: false,
    repairs: false,
    rockShare: 1,
  },
};

/** Past the tenth level, which only an endless run reaches. */
export const ENDLESS = {
  /** The count stops here, long after the rocks have reached their top speed. */
  maxLevel: 999,
  maxRocksInWave: 20,
  maxWaves: 15,
  /** The wait for a wave shrinks by this much a level, down to `minWaveTicks`. */
  waveTicksPerLevel: 15,
  minWaveTicks: 120,
  /** A difficulty's `crowd` grows by this much a level, and is never above `maxCrowd`. */
  crowdPerLevel: 2,
  maxCrowd: 60,
};

/** By the number of players, from one. */
export const TEAM = {
  /** Times the number of rocks in a wave, and the number that holds one back, from level 10. */
  rockShare: [1, 2.25, 3.3, 4.3],
  /** Times the speed of every rock. */
  rockPace: [1, 1.2, 1.3, 1.35],
};
/** A team's extra rocks come in as its weapons grow, or the first splitting rocks would swamp it. */
export const teamRamp = (level: number) => Math.min(0.6 + 0.04 * level, 1);
/** Between ships as a run begins, and at the least as one returns. */
export const SHIP_SPACING = 90;
/** The longest that a player who is out of lives flies a pod. */
export const POD_TICKS = 900;
/** With a ship within reach, that time passes so much faster. */
export const RESCUE = { reach: 90, pace: 3 };
/** A latecomer waits for a place this clear, but for no more than `waitTicks`. */
export const JOIN = { gap: 100, waitTicks: 180 };
/** The pilot lets go of the controls while a slow wave is above this: `normal`, a quarter of the time. */
export const LAPSE_ABOVE: Record<BotLevel, number> = { easy: 0.2, normal: 0.7, hard: 1 };

/** `glide` is the share of its speed that the ship keeps each tick. */
export const STOCK_HANDLING = { topSpin: 0.075, thrust: 0.13, glide: 0.98 };
export const BOOSTED_HANDLING = { topSpin: 0.095, thrust: 0.21, glide: 0.97 };
/** A turn builds up over a few ticks, so that a tap aims finely and a hold swings round. */
export const SPIN_GAIN = 0.02;
export const RESPAWN_TICKS = 90;
export const RESPAWN_SHIELD_TICKS = 180;
export const SPENT_SHIELD_TICKS = 60;
/** A gap to the nearest rock that is wide enough for a return, or for an arrival. */
export const SAFE_DISTANCE = 160;

export const RELOAD_TICKS = 14;
export const RAPID_RELOAD_TICKS = 10;
export const SHOT_SPEED = 11;
export const SHOT_TICKS = 38;
export const MUZZLE_DISTANCE = 12;
export const TWIN_OFFSET = 6;
export const SPREAD_ANGLE = 0.22;

interface RockTraits {
  /** The level that brings it in. */
  readonly level: number;
  /** From the smallest. Each hit takes it one step down. */
  readonly radii: readonly number[];
  readonly shapes: readonly number[];
  /** Times the level's speed. */
  readonly pace: number;
  /** For destroying it. */
  readonly points: number;
}

export const ROCKS: Record<DebrisRockKind, RockTraits> = {
  plain: { level: 1, radii: [13, 23, 34, 46], shapes: [0, 1, 2], pace: 1, points: 50 },
  fast: { level: 2, radii: [13, 23], shapes: [5], pace: 1.9, points: 100 },
  splitting: { level: 3, radii: [13, 23, 34], shapes: [4], pace: 0.9, points: 30 },
  armoured: { level: 4, radii: [13, 18, 23, 28, 34, 40, 46], shapes: [3], pace: 0.6, points: 150 },
  magnetic: { level: 7, radii: [13, 23, 34], shapes: [6], pace: 0.9, points: 120 },
};
export const MAX_ROCK_RADIUS = 46;
export const MAX_ROCK_SPEED = 5;
export const MAX_ROCK_SPIN = 0.03;
export const HIT_SPEED_UP = 1.08;
export const SPLIT_ANGLE = 0.5;
export const MAGNET_ANGLE = 0.008;

export const rocksInWave = (level: number) => Math.min(2 + level, ENDLESS.maxRocksInWave);
export const wavesInLevel = (level: number) => Math.min(1 + level, ENDLESS.maxWaves);
export const rockSpeed = (level: number) => 0.8 + 0.125 * level;
export const BANNER_TICKS = 130;
/** The wait for a wave once the field is empty: a breath, and no dead time for a good player. */
export const LULL_TICKS = 80;
export const WARNING_TICKS = 80;
/** How far from straight in a rock may head. */
export const ENTRY_ANGLE = 0.6;

/** An arrow gives the first of these that the ship lacks and whose level has come. */
export const UPGRADE_LEVELS: Record<DebrisUpgrade, number> = {
  rapid: 1,
  twin: 3,
  boosters: 3,
  spread: 6,
  piercing: 8,
  shield: 1,
};
export const FIRST_PICKUP_TICKS = 420;
export const PICKUP_TICKS = 720;
export const PICKUP_BLINK_TICKS = 180;
export const PICKUP_SPEED = 0.9;
/** From the ship's centre: a brush with a wing is enough. */
export const PICKUP_REACH = 32;

export const HIT_POINTS = 10;
export const UPGRADE_POINTS = 100;
export const GIFT_POINTS = 500;
export const clearingPoints = (level: number, lives: number) => 100 * level * lives;
export const MAX_MULTIPLIER = 10;
export const rocksToRaise = (multiplier: number) => 5 * multiplier;
