import type { DebrisFieldSize, DebrisRockKind } from '../../../channels/debris.js';
import { complete } from '../state.js';

type Placed = readonly [x: number, y: number, radius: number, shape: number, kind: DebrisRockKind];

/** On the standard field, down its two sides, which the title leaves free. */
const ROCKS: readonly Placed[] = [
  [118, 98, 62, 0, 'plain'],
  [40, 190, 16, 1, 'plain'],
  [664, 30, 18, 5, 'fast'],
  [734, 104, 38, 3, 'armoured'],
  [726, 350, 66, 2, 'plain'],
  [762, 236, 15, 1, 'plain'],
  [48, 550, 34, 4, 'splitting'],
];

/** The still picture behind the title. */
export function poster(field: DebrisFieldSize) {
  // On an upright field the free room is above and below the title, so the picture lies on its side.
  const isUpright = field.width < field.height;
  const place = (x: number, y: number) =>
    isUpright
      ? { x: (1 - y / 600) * field.width, y: (x / 800) * field.height }
      : { x: (x / 800) * field.width, y: (y / 600) * field.height };
  const ship = place(92, 356);
  const target = place(118, 98);
  const angle = Math.atan2(target.y - ship.y, target.x - ship.x);
  const [vx, vy] = [Math.cos(angle), Math.sin(angle)];
  return complete({
    field,
    ship: { ...ship, angle, thrusting: true, upgrades: ['twin'] },
    shots: [76, 112, 148].map((way) => ({
      x: ship.x + vx * way,
      y: ship.y + vy * way,
      vx,
      vy,
      piercing: false,
    })),
    rocks: ROCKS.map(([x, y, radius, shape, kind]) => ({
      ...place(x, y),
      vx: 0,
      vy: 0,
      angle: (x % 6) / 6 - 0.4,
      spin: 0,
      id: 0,
      radius,
      shape,
      kind,
      entering: true,
    })),
  });
}
