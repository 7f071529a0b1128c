import cors from 'cors';
import express, { type ErrorRequestHandler, type Router } from 'express';
import { limitAddresses } from './address-limit.js';
import { isAllowedOrigin, originRefusal } from './origins.js';
import { Refusal, unavailable } from './refusal.js';
import type { Services } from './services.js';
import { dropSlowBodies } from './slow-bodies.js';

interface Routes {
  /** For anyone, and not counted: a class loads hundreds of files at once. */
  readonly open: readonly Router[];
  /** For the allowed origins, within an address's limit. */
  readonly guarded: readonly Router[];
}

/** The app round the parts' routes. A route refuses by throwing a `Refusal`. */
export function createApp(services: Services, { open, guarded }: Routes) {
  const { config } = services;
  const { requestsPerSecond } = config.limits;
  const requests = limitAddresses(null, {
    name: 'requests',
    times: requestsPerSecond,
    seconds: 1,
    refusal: () =>
      new Refusal('over-limit', `An address may make ${requestsPerSecond} requests a second.`, 429),
  });
  const app = express().disable('x-powered-by').set('trust proxy', config.proxies);

  let isUnaware = !config.proxies;
  app.use(({ headers }, _response, next) => {
    if (isUnaware && headers['x-forwarded-for']) {
      services.log.warn('behind a proxy, set "proxies": all players now share its limits');
      isUnaware = false;
    }
    next();
  });
  app.use(dropSlowBodies);
  app.use([...open]);
  // For every origin, so that a page which is not allowed can read why.
  app.use(cors({ origin: true, maxAge: 600, exposedHeaders: ['retry-after'] }));
  app.use(async (request, _response, next) => {
    if (!isAllowedOrigin(config, request)) throw originRefusal(request);
    await requests.count(request);
    next();
  });
  app.use([...guarded]);
  app.use(() => {
    throw new Refusal('not-found', 'There is no such route.', 404);
  });
  return app.use(answerErrors(services));
}

const answerErrors =
  ({ log, metrics }: Services): ErrorRequestHandler =>
  (err: Error, request, response, next) => {
    if (response.headersSent) return next(err);
    let refusal = asRefusal(err);
    if (!refusal) {
      log.error({ err, path: request.path }, 'a request failed');
      refusal = unavailable();
    }
    metrics.refusals.inc({ code: refusal.code });
    if (refusal.retryAfter) response.set('retry-after', `${refusal.retryAfter}`);
    response.status(refusal.status).json({ error: refusal });
  };

/** Express's own errors are never logged or repeated: they quote the body, which may hold a token. */
function asRefusal(error: Error & { status?: number; limit?: number }): Refusal | null {
  if (error instanceof Refusal) return error as Refusal;
  const { status = 500, limit } = error;
  if (status === 413) return new Refusal('over-limit', `A body has at most ${limit} bytes.`, 413);
  return status < 500 ? new Refusal('bad-command', 'The request cannot be read.', status) : null;
}
