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
    ship: { x: 96, y: 330, angle: -1.45, thrusting: true, upgrades: ['twin', 'rapid'] },
    shots: [0, 1, 2].map((shot) => ({
      x: 103 + shot * 5,
      y: 270 - shot * 42,
      vx: 1,
      vy: -8,
      piercing: false,
    })),
    rocks: [
      rock(118, 98, 62, 0, 'plain'),
      rock(222, 52, 16, 1, 'plain'),
      rock(560, 56, 18, 5, 'fast'),
      rock(712, 92, 38, 3, 'armoured'),
      rock(716, 370, 70, 2, 'plain'),
      rock(752, 250, 15, 1, 'plain'),
      rock(66, 524, 36, 4, 'splitting'),
    ],
  });
