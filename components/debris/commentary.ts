import type { DebrisEvent, DebrisState } from '../../channels/debris.js';
import type { Status } from '../../channels/protocol.js';
import type { Sound } from './sounds.js';
import type { DebrisStrings } from './strings.js';

/** A view's table, and its way of writing numbers. */
export interface Wording {
  readonly text: DebrisStrings;
  readonly number: (value: number) => string;
}

const RUMBLE_TICKS = 6;

/** The words for the highest past score that this one beats. With none, any points are a best. */
export const verdictOn = (score: number, scores: Status, text: DebrisStrings) =>
  score > (scores.best ?? 0) ? text.bestBeaten : score > (scores.last ?? 0) && text.lastBeaten;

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

  const record =
    status?.last != null && state.score > before.score && verdictOn(state.score, status, text);
  if (record && before.phase === 'playing' && record !== verdictOn(before.score, status, text)) {
    shown.push(record);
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
