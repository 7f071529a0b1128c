import type { DebrisEvent, DebrisState } from '../../channels/debris.js';
import type { Status } from '../../channels/protocol.js';
import type { Sound } from './sounds.js';
import { isOver } from './state.js';
import type { DebrisStrings } from './strings.js';

/** A view's table, and its way of writing numbers. */
export interface Wording {
  readonly text: DebrisStrings;
  readonly number: (value: number) => string;
}

const RUMBLE_TICKS = 6;

/** What a player is told of the step from one state to the next. */
export function commentOn(
  before: DebrisState,
  state: DebrisState,
  events: readonly DebrisEvent[],
  status: Status | null,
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

  const hasPassed = (score?: number | null) =>
    score != null && before.phase === 'playing' && before.score <= score && state.score > score;
  const record = hasPassed(status?.best)
    ? text.bestBeaten
    : hasPassed(status?.last) && text.lastBeaten;
  if (record) {
    shown.push(record);
    sounds.add('record');
  }

  if (state.warnings.length > before.warnings.length) sounds.add('warning');
  const beat = ({ tick, ship }: DebrisState) => ship.thrusting && Math.ceil(tick / RUMBLE_TICKS);
  if (beat(state) && beat(state) !== beat(before)) sounds.add('thrust');

  if (state.phase === before.phase) return { sounds, shown, spoken };
  if (state.phase === 'paused') spoken.push(text.paused);
  if (isOver(state)) {
    const ending = state.phase as 'won' | 'lost';
    sounds.add(ending);
    spoken.push(text[ending], `${text.score} ${number(state.score)}`);
  }
  return { sounds, shown, spoken };
}
