import type { Outline } from '../../channels/debris-shapes.js';

export const FULL_TURN = 2 * Math.PI;
export const QUARTER_TURN = Math.PI / 2;

/** Into 0 to `size`. */
export const wrap = (value: number, size: number) =>
  value < 0 || value >= size ? ((value % size) + size) % size : value;

/** The shortest way to cover a distance along an axis that wraps. */
export const shortest = (distance: number, size: number) =>
  // Most distances are short, and are spared the division.
  Math.abs(distance) < size * 0.4 ? distance : distance - size * Math.floor(distance / size + 0.5);

export const length = (x: number, y: number) => Math.sqrt(x * x + y * y);

/** A Taylor series, good to 1e-9, because `Math.sin` differs between engines. */
export function sin(angle: number): number {
  const x = Math.abs(shortest(angle + QUARTER_TURN, FULL_TURN)) - QUARTER_TURN;
  let sum = 1;
  for (let power = 13; power > 1; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  return x * sum;
}

export const cos = (angle: number) => sin(angle + QUARTER_TURN);

/**
 * The share of the step (dx, dy) from (x, y) that passes before it meets the outline: 0 if it starts
 * inside, and more than 1 if it falls short or goes by.
 */
export function firstContact(outline: Outline, x: number, y: number, dx: number, dy: number) {
  let first = Infinity;
  let inside = false;
  let from = outline.at(-1)!;
  for (const to of outline) {
    const fromSide = dx * (from[1] - y) - dy * (from[0] - x);
    const toSide = dx * (to[1] - y) - dy * (to[0] - x);
    if (fromSide > 0 !== toSide > 0) {
      const share =
        ((from[0] - x) * (to[1] - y) - (from[1] - y) * (to[0] - x)) / (toSide - fromSide);
      if (share >= 0) {
        inside = !inside;
        first = Math.min(first, share);
      }
    }
    from = to;
  }
  return inside ? 0 : first;
}
