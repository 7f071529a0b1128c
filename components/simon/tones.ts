import type { SimonEvent, SimonPad } from '../../channels/simon.js';
import type { Note } from '../../kit/elements.js';

/** The original toy's pitches. */
const PAD_HZ = { red: 310, blue: 209 };
const PRESS_MS = 190;

export const padTone = (pad: SimonPad, ms: number): Note => ({
  hz: PAD_HZ[pad],
  ms,
  wave: 'triangle',
  volume: 0.35,
  held: true,
});

/** Tells a player who goes by sound alone that the showing is over. */
export const TURN_TICK: Note = { hz: 1240, ms: 40, volume: 0.05, afterMs: 60 };

export const LOSS_BUZZ: Note = {
  hz: 84,
  toHz: 42,
  ms: 900,
  wave: 'sawtooth',
  volume: 0.2,
  held: true,
};

const chime = (...pitches: number[]): Note[] =>
  pitches.map((hz, index) => ({ hz, ms: 200, volume: 0.12, afterMs: PRESS_MS + 90 * index }));

export function pressTones({ type, pad }: SimonEvent): Note[] {
  if (type === 'lose') return [LOSS_BUZZ];
  const reward = { press: [], letter: [930], word: [620, 781, 930, 1240] }[type];
  return [padTone(pad, PRESS_MS), ...chime(...reward)];
}
