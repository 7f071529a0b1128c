import type { Problem } from '../../channels/protocol.js';

/** Seconds, by status, where nobody knows when there will be a place again. */
const USUAL_WAIT: Partial<Record<number, number>> = { 429: 30, 503: 5 };

function inWords(seconds: number) {
  const [amount, unit] = seconds > 90 ? [Math.ceil(seconds / 60), 'minute'] : [seconds, 'second'];
  return `${amount} ${unit}${amount === 1 ? '' : 's'}`;
}

/** A client's request that is not granted. Any other error is the server's own fault. */
export class Refusal<Code extends string = string> extends Error {
  constructor(
    readonly code: Code,
    readonly reason: string,
    /** For a request over HTTP. */
    readonly status = 400,
    /** The seconds after which the same request may succeed. */
    readonly retryAfter = USUAL_WAIT[status],
  ) {
    super(retryAfter ? `${reason} Try again in ${inWords(retryAfter)}.` : reason);
  }

  toJSON(): Problem<Code> & { retryAfter?: number } {
    return { code: this.code, message: this.message, retryAfter: this.retryAfter };
  }
}

export const unavailable = () =>
  new Refusal('unavailable', 'The server cannot do that just now.', 503);
