import type { UnoEvent } from '../../../channels/uno.js';
import type { Note } from '../../../kit/elements.js';

const tune = (stepMs: number, ...pitches: number[]): Note[] =>
  pitches.map((hz, step) => ({
    hz,
    ms: stepMs * 1.8,
    afterMs: step * stepMs,
    wave: 'triangle',
    volume: 0.14,
  }));

const riffle = (count: number): Note[] =>
  Array.from({ length: count }, (_, card) => ({
    wave: 'noise',
    hz: 2200,
    toHz: 5000,
    ms: 60,
    afterMs: card * 70,
    volume: 0.1,
  }));

const FANFARE = tune(120, 523, 659, 784, 1047);

const SOUNDS: Partial<Record<UnoEvent['type'], Note[]>> = {
  deal: riffle(7),
  draw: riffle(1),
  play: [
    { wave: 'noise', hz: 3500, toHz: 600, ms: 90 },
    { hz: 170, toHz: 80, ms: 80 },
  ],
  swap: tune(70, 440, 660, 440, 660),
  rotate: tune(70, 440, 554, 660, 880),
  deflect: tune(50, 990, 660, 990),
  'jump-in': tune(50, 523, 1047),
  out: tune(140, 294, 247, 196),
  reverse: tune(60, 520, 700, 520),
  skipped: tune(100, 330, 247),
  'missed-turn': tune(100, 330, 247),
  challenge: tune(110, 294, 311),
  catch: tune(80, 784, 587, 392),
  'call-uno': tune(110, 659, 988),
  'went-out': FANFARE,
  'last-in': FANFARE,
  stalemate: FANFARE,
};

export const YOUR_TURN: Note = { hz: 880, ms: 180, afterMs: 250, volume: 0.07 };

/** Each kind of event sounds once, however many there were. */
export const soundsOf = (events: readonly UnoEvent[]) =>
  [...new Set(events.map(({ type }) => type))].flatMap((type) => SOUNDS[type] ?? []);
