import { TICKS_PER_SECOND } from '../../channels/protocol.js';

/**
 * A `clock` that calls `tick` 60 times a second while the game `isRunning`, however time is handed
 * to it. It keeps the part of a tick that is left over in the state's `clock`, which starts at 0.
 */
export const everyTick = <S extends { clock: number }>(
  tick: (state: S) => void,
  isRunning: (state: S) => boolean,
) => ({
  advance(state: S, ms: number) {
    if (!isRunning(state)) return false;
    // In thousandths of a tick, whole milliseconds stay whole numbers.
    const time = state.clock + Math.min(ms * TICKS_PER_SECOND, Number.MAX_SAFE_INTEGER);
    for (let due = time; due >= 1000 && isRunning(state); due -= 1000) tick(state);
    state.clock = isRunning(state) ? time % 1000 : 0;
    return time >= 1000;
  },
  wakeInMs: (state: S) =>
    isRunning(state) ? Math.ceil((1000 - state.clock) / TICKS_PER_SECOND) : null,
});
