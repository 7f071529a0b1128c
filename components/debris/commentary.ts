import type { DebrisEvent, DebrisState } from '../../channels/debris.js';
import { verdictOn, type PastScores } from './scores.js';
import type { Sound } from './sounds.js';
import type { Wording } from './wording.js';

const RUMBLE_TICKS = 6;

export type Commentary = ReturnType<typeof commentOn>;

/** What a player is told of the step from one state to the next. */
export function commentOn(
  before: DebrisState,
  state: DebrisState,
  events: readonly DebrisEvent[],
  scores: PastScores | null,
  { text, number }: Wording,
) {
  const sounds = new Set<Sound>();
  /** Shown on the field, and read out. */
  const shown: string[] = [];
  /** Only read out, since the screen already shows it. */
  const spoken: string[] = [];

  for (const event of events) {
    const { type } = event;
    sounds.add(type);
    if (type === 'pickup') shown.push(text[event.gave]);
    if (type === 'shield') shown.push(text.shieldSpent);
    if (type === 'cleared') shown.push(`${text.cleared} +${number(event.points)}`);
    if (type === 'multiplier') shown.push(text.multiplier(number(event.multiplier)));
    if (type === 'level') spoken.push(text.level(number(event.level)));
    if (type === 'death') spoken.push(text.shipLost, text.lives(state.lives));
  }

  const record =
    scores?.best != null && state.score > before.score && verdictOn(state.score, scores, text);
  if (record && before.phase === 'playing' && record !== verdictOn(before.score, scores, text)) {
    shown.push(record);
    sounds.add('record');
  }

  const finalScore = state.race?.finalScore ?? Infinity;
  if (before.phase === 'playing' && before.score <= finalScore && state.score > finalScore) {
    shown.push(text.ghostBeaten);
    sounds.add('record');
  }

  if (state.warnings.length > before.warnings.length) sounds.add('warning');
  const beat = ({ tick, ship }: DebrisState) => ship.thrusting && Math.ceil(tick / RUMBLE_TICKS);
  if (beat(state) && beat(state) !== beat(before)) sounds.add('thrust');

  const entered = state.phase !== before.phase && state.phase;
  if (entered === 'paused') spoken.push(text.paused);
  if (entered === 'won' || entered === 'lost') {
    sounds.add(entered);
    spoken.push(text[entered], `${text.score} ${number(state.score)}`);
  }
  return { sounds, shown, spoken };
}
