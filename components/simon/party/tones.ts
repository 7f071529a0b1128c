import type { Note } from '../../../kit/elements.js';
import { LOSS_BUZZ } from '../tones.js';

const tune = (...pitches: number[]): Note[] =>
  pitches.map((hz, index) => ({ hz, ms: 200, volume: 0.12, afterMs: 120 + 90 * index }));

/** The same for both pads, or the room would hear the answer. It rises toward the last move. */
export const secretTone = (move: number, round: number): Note => ({
  hz: 520 + (260 * move) / round,
  ms: 70,
  wave: 'triangle',
  volume: 0.2,
});

export const TONES = {
  answered: tune(781),
  right: tune(781, 1040),
  wrong: [{ ...LOSS_BUZZ, ms: 500 }],
  passed: tune(415, 310),
  somebodyOut: tune(415, 349, 262),
  word: tune(620, 781, 930, 1240),
  win: tune(520, 620, 781, 1040, 781, 1040, 1240),
};
