import type { RequestHandler } from 'express';

const CHECK_MS = 5000;
/** A kilobyte a second: far less than the worst phone line. */
const LEAST_BYTES = 5000;
const MOST_SLOW_CHECKS = 2;

/** Ends a request whose body has stopped arriving, or only trickles. */
export const dropSlowBodies: RequestHandler = (request, _response, next) => {
  const { socket } = request;
  let seen = socket.bytesRead;
  let slowChecks = 0;
  const timer = setInterval(() => {
    slowChecks = socket.bytesRead - seen < LEAST_BYTES ? slowChecks + 1 : 0;
    seen = socket.bytesRead;
    if (request.complete || socket.destroyed) clearInterval(timer);
    else if (slowChecks >= MOST_SLOW_CHECKS) socket.destroy();
  }, CHECK_MS).unref();
  request.once('end', () => clearInterval(timer));
  next();
};
