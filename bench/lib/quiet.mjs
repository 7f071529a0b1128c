import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const WINDOW_MS = 150;
/** Of one core. */
const QUIET_SHARE = 0.2;
/** A machine with other work never falls quiet. */
const MOST_WINDOWS = 15;

const busyMs = () => cpus().reduce((total, { times }) => total + times.user + times.sys, 0);

/** Waits until the machine has next to nothing to do, for two seconds or so at the most. */
export async function quiet() {
  for (let window = 0; window < MOST_WINDOWS; window++) {
    const before = busyMs();
    await sleep(WINDOW_MS);
    if (busyMs() - before <= QUIET_SHARE * WINDOW_MS) return;
  }
}
