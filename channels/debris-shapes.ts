/** The measures that the model and a view share, so that what is drawn is what is hit. */
import type { DebrisFieldSize } from './debris.js';

export { TICKS_PER_SECOND } from './protocol.js';

/** What the options take. */
export const DEBRIS_LIMITS = {
  levels: { min: 1, max: 10 },
  lives: { min: 1, max: 9 },
  players: { min: 1, max: 4 },
  aspect: { min: 0.5, max: 2.5 },
  difficulties: ['easy', 'normal', 'hard'],
} as const;

export const STANDARD_FIELD: DebrisFieldSize = { width: 800, height: 600 };

export const clampAspect = (aspect: number) =>
  Math.min(Math.max(aspect, DEBRIS_LIMITS.aspect.min), DEBRIS_LIMITS.aspect.max);

/** The field of the standard area whose width over its height is nearest to `aspect`. */
export function fieldOfAspect(aspect?: number): DebrisFieldSize {
  if (aspect === undefined) return STANDARD_FIELD;
  const area = STANDARD_FIELD.width * STANDARD_FIELD.height;
  const width = Math.round(Math.sqrt(area * clampAspect(aspect)));
  return { width, height: Math.round(area / width) };
}

/** The corners of a polygon, clockwise, at angle 0. */
export type Outline = readonly (readonly [x: number, y: number])[];

/** By a rock's `shape`, for a radius of 1. Each shape belongs to one kind. */
// prettier-ignore
export const ROCK_OUTLINES: readonly Outline[] = [
  // plain
  [[1, 0], [0.64, 0.56], [0.36, 0.91], [-0.33, 0.83], [-0.59, 0.43], [-0.96, -0.09], [-0.84, -0.53], [-0.2, -0.81], [0.29, -0.9], [0.7, -0.41]],
  [[0.91, 0.06], [0.8, 0.58], [0.13, 0.74], [-0.53, 0.78], [-0.91, 0.4], [-0.82, -0.3], [-0.42, -0.87], [0.08, -0.77], [0.76, -0.64]],
  [[1, 0], [0.84, 0.44], [0.26, 0.75], [-0.12, 0.89], [-0.58, 0.8], [-0.94, 0.19], [-0.81, -0.23], [-0.51, -0.5], [-0.05, -0.93], [0.4, -0.89], [0.65, -0.5]],
  // armoured: a cut block
  [[0.99, 0.1], [0.78, 0.62], [-0.1, 0.99], [-0.62, 0.78], [-0.99, -0.1], [-0.78, -0.62], [0.1, -0.99], [0.62, -0.78]],
  // splitting: two lobes
  [[1, 0], [0.84, 0.48], [0.44, 0.76], [0, 0.62], [-0.45, 0.79], [-0.86, 0.49], [-0.96, 0], [-0.86, -0.5], [-0.43, -0.74], [0, -0.64], [0.45, -0.77], [0.84, -0.48]],
  // fast: a shard
  [[1, 0], [0.42, 0.65], [-0.1, 0.79], [-0.82, 0.39], [-0.85, -0.51], [-0.22, -0.7], [0.52, -0.65]],
  // magnetic: spiked
  [[1, 0], [0.6, 0.34], [0.5, 0.86], [0, 0.7], [-0.49, 0.86], [-0.6, 0.34], [-1, 0], [-0.6, -0.35], [-0.5, -0.86], [0, -0.7], [0.5, -0.86], [0.6, -0.35]],
];

/** What a rock must touch to hit the ship, nose to the right. Upgrades do not make it larger. */
// prettier-ignore
export const SHIP_OUTLINE: Outline = [[16, 0], [-11, 11], [-6, 0], [-11, -11]];

/** The bubble round a shielded ship. */
export const SHIELD_RADIUS = 24;

/** An arrow, with its glow, fills a circle of this radius. */
export const PICKUP_RADIUS = 16;
