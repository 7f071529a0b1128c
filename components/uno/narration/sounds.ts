import type { UnoEvent } from '../../../channels/uno.js';
import { riffle, SLAP } from '../../../kit/cards.js';
import type { Note } from '../../../kit/elements.js';

const tune = (stepMs: number, ...pitches: number[]): Note[] =>
  pitches.map((hz, step) => ({
    hz,
    ms: stepMs * 1.8,
    afterMs: step * stepMs,
    wave: 'triangle',
    volume: 0.14,
  }));

const FANFARE = tune(120, 523, 659, 784, 1047);

const SOUNDS: Partial<Record<UnoEvent['type'], Note[]>> = {
  deal: riffle(7),
  draw: riffle(1),
  play: SLAP,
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

/** A stack sounds higher as it grows, and cards that are forced on someone land with a thud. */
function accentsOf(events: readonly UnoEvent[], stack: number | null) {
  if (stack && events.some(({ type }) => type === 'play')) {
    const hz = 262 * 2 ** (Math.min(stack, 24) / 12);
    return tune(70, hz, hz * 1.5);
  }
  const isForced = events.some((event) => event.type === 'draw' && event.reason !== 'turn');
  return isForced ? [...riffle(4), ...tune(90, 196, 147)] : [];
}

/** Each kind of event sounds once, however many there were. */
export const soundsOf = (events: readonly UnoEvent[], stack: number | null) => [
  ...[...new Set(events.map(({ type }) => type))].flatMap((type) => SOUNDS[type] ?? []),
  ...accentsOf(events, stack),
];
