import type { DebrisRockKind } from '../../../channels/debris.js';
import { complete } from '../state.js';

const rock = (x: number, y: number, radius: number, shape: number, kind: DebrisRockKind) => ({
  x,
  y,
  vx: 0,
  vy: 0,
  angle: x % 6,
  spin: 0,
  id: 0,
  radius,
  shape,
  kind,
  entering: true,
});

/** The still picture behind the title. */
export const poster = () =>
  complete({
    ship: { x: 92, y: 356, angle: -1.45, thrusting: true, upgrades: ['twin'] },
    shots: [0, 1, 2].map((shot) => ({
      x: 103 + shot * 5,
      y: 270 - shot * 42,
      vx: 1,
      vy: -8,
      piercing: false,
    })),
    rocks: [
      rock(118, 98, 62, 0, 'plain'),
      rock(40, 190, 16, 1, 'plain'),
      rock(664, 30, 18, 5, 'fast'),
      rock(734, 104, 38, 3, 'armoured'),
      rock(726, 350, 66, 2, 'plain'),
      rock(762, 236, 15, 1, 'plain'),
      rock(48, 550, 34, 4, 'splitting'),
    ],
  });
