import type { Note } from '../elements/sound-controller.js';

/** Cards that slide off a pile, one after another. */
export const riffle = (count: number): Note[] =>
  Array.from({ length: count }, (_, card) => ({
    wave: 'noise',
    hz: 2200,
    toHz: 5000,
    ms: 60,
    afterMs: card * 70,
    volume: 0.1,
  }));

/** A card that is put down. */
export const SLAP: Note[] = [
  { wave: 'noise', hz: 3500, toHz: 600, ms: 90 },
  { hz: 170, toHz: 80, ms: 80 },
];

export const YOUR_TURN: Note = { hz: 880, ms: 180, afterMs: 250, volume: 0.07 };
