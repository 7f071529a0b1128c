import type { Problem } from '../../channels/protocol.js';

/** A client's request that is not granted. Any other error is the server's own fault. */
export class Refusal<Code extends string = string> extends Error {
  constructor(
    readonly code: Code,
    message: string,
    /** For a request over HTTP. */
    readonly status = 400,
  ) {
    super(message);
  }

  toJSON(): Problem<Code> {
    return { code: this.code, message: this.message };
  }
}

export const unavailable = () =>
  new Refusal('unavailable', 'The server cannot do that just now. Try again shortly.', 503);
