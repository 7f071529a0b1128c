import type { DebrisEvent, DebrisState } from '../../../channels/debris.js';
import { isLeap, REVISED_TICKS } from '../state.js';

/** The fields of any type of event. */
type Fields = Partial<Record<'x' | 'y' | 'rock' | 'radius' | 'level' | 'multiplier', number>> &
  Pick<DebrisEvent, 'type' | 'tick' | 'seat'> & { readonly kind?: string; readonly gave?: string };

/** What comes many times a second. The rest is rare enough to be known a second later. */
const FREQUENT: readonly string[] = ['shot', 'hit', 'burst'];
const SHIFT_TICKS = { frequent: 15, rare: 60 };
/** A correction can renumber rocks, which are then known by their place. */
const NEAR = 50;

const isAlike = (one: Fields, other: Fields) =>
  one.type === other.type &&
  one.kind === other.kind &&
  one.radius === other.radius &&
  one.level === other.level &&
  one.multiplier === other.multiplier &&
  one.gave === other.gave;

const isUnchanged = (one: Fields, other: Fields) =>
  one.tick === other.tick &&
  one.x === other.x &&
  one.y === other.y &&
  one.seat === other.seat &&
  isAlike(one, other);

/** Whether one is the other, a little moved in time or place, or credited to another player. */
function isRevision(one: Fields, other: Fields) {
  const shift = FREQUENT.includes(one.type) ? SHIFT_TICKS.frequent : SHIFT_TICKS.rare;
  if (Math.abs(one.tick - other.tick) > shift || !isAlike(one, other)) return false;
  if (!one.kind) return !!one.gave || one.seat === other.seat;
  return one.rock === other.rock || Math.hypot(one.x! - other.x!, one.y! - other.y!) < NEAR;
}

/**
 * Picks out the events that are new, in a game whose past is rewritten by corrections. Ids mean
 * nothing there, so an event that takes the place of a withdrawn one like it counts as shown.
 */
export class RevisedEvents {
  #before?: DebrisState;
  #withdrawn: DebrisEvent[] = [];
  /** Events up to this tick have aged out of a state, and a step back brings them in again. */
  #expiredTick = 0;

  /** The next state is a first one, whose events happened before this view was there. */
  reset() {
    this.#before = undefined;
  }

  take(state: DebrisState): DebrisEvent[] {
    const { events, tick } = state;
    const before = this.#before;
    const isNewGame = !!before && before.phase !== 'playing' && tick < before.tick;
    this.#before = state;
    if (!before || isNewGame || isLeap(before, state) || tick < before.tick - SHIFT_TICKS.rare) {
      this.#withdrawn = [];
      this.#expiredTick = tick - REVISED_TICKS;
      return before && !isLeap(before, state) ? [...events] : [];
    }
    const gone = [...before.events];
    const added = events.filter((event) => !pluck(gone, event, isUnchanged));
    const fresh = added.filter((event) => event.tick > this.#expiredTick);
    this.#expiredTick = Math.max(this.#expiredTick, tick - REVISED_TICKS);
    this.#withdrawn = [
      ...this.#withdrawn.filter((event) => event.tick > tick - 2 * SHIFT_TICKS.rare),
      ...gone.filter((event) => event.tick > this.#expiredTick),
    ];
    return fresh.filter((event) => !pluck(this.#withdrawn, event, isRevision));
  }
}

/** Takes the first match out of a list, and gives whether there was one. */
function pluck(list: DebrisEvent[], event: DebrisEvent, matches: typeof isAlike) {
  const index = list.findIndex((other) => matches(event, other));
  return index >= 0 && !!list.splice(index, 1);
}
