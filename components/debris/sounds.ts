import type { DebrisEvent } from '../../channels/debris.js';
import type { Note } from '../../kit/elements.js';

export type Sound = DebrisEvent['type'] | 'thrust' | 'warning' | 'record' | 'won' | 'lost';

/** Pitches are in semitones above the A of 440 Hz. */
const tune = (stepMs: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, step) => ({
    hz: 440 * 2 ** (pitch / 12),
    ms: stepMs * 2,
    afterMs: stepMs * step,
    wave: 'triangle',
    volume: 0.12,
  }));

const slide = (wave: Note['wave'], hz: number, toHz: number, ms: number, volume: number): Note => ({
  wave,
  hz,
  toHz,
  ms,
  volume,
});

export const soundOf = (sound: Sound): Note[] =>
  ({
    shot: [slide('square', 1100, 240, 90, 0.03)],
    hit: [slide('noise', 3000, 500, 90, 0.16)],
    burst: [slide('noise', 1800, 90, 380, 0.3), slide('sine', 130, 40, 220, 0.2)],
    death: [slide('noise', 2400, 40, 1100, 0.4), slide('sawtooth', 220, 30, 800, 0.12)],
    shield: [slide('sawtooth', 900, 120, 380, 0.1)],
    respawn: [slide('sine', 200, 900, 380, 0.12)],
    thrust: [slide('noise', 320, 240, 220, 0.2)],
    warning: [slide('sine', 240, 200, 220, 0.1)],
    pickup: tune(55, 3, 7, 10, 15, 19),
    multiplier: tune(70, 10, 15),
    record: tune(70, 15, 10, 15, 19, 22),
    out: tune(120, -5, -9),
    join: tune(70, 3, 10, 15),
    cleared: [],
    level: tune(110, -9, -2, 3, 7),
    won: tune(140, 3, 7, 10, 15, 10, 15, 19, 27),
    lost: tune(240, -2, -6, -9, -14),
  })[sound] ?? [];
