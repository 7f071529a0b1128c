import type { RoomDeadline } from '../channels/room.js';

/** A smaller difference is the network's, and would only make a deadline jitter. */
const TOLERANCE_MS = 750;

/** Puts the server's deadlines on this device's clock, which may be wrong, or be set at any time. */
export class ServerClock {
  /** The server's time less `performance.now()`. */
  #serverOffset = Infinity;
  /** `Date.now()` less `performance.now()`. */
  #deviceOffset = Infinity;

  sync(serverNow: number) {
    this.#serverOffset = steady(this.#serverOffset, serverNow - performance.now());
  }

  /** Its `endsAt` follows the device's clock. */
  localise<T extends RoomDeadline>(deadline: T | null): T | null {
    if (!deadline) return null;
    const endsAt = () => {
      this.#deviceOffset = steady(this.#deviceOffset, Date.now() - performance.now());
      return Math.round(deadline.endsAt - this.#serverOffset + this.#deviceOffset);
    };
    return {
      ...deadline,
      get endsAt() {
        return endsAt();
      },
    };
  }
}

const steady = (last: number, measured: number) =>
  Math.abs(measured - last) > TOLERANCE_MS ? measured : last;
