import cors from 'cors';
import express, { type ErrorRequestHandler, type Router } from 'express';
import { sql } from 'kysely';
import { limitAddresses } from './address-limit.js';
import { isAllowedOrigin } from './origins.js';
import { Refusal, unavailable } from './refusal.js';
import type { Services } from './services.js';

/** The app round the parts' routes. A route refuses by throwing a `Refusal`. */
export function createApp(services: Services, routers: readonly Router[]) {
  const { config, metrics, database, redis } = services;
  const { requestsPerSecond } = config.limits;
  const requests = limitAddresses(null, {
    name: 'requests',
    times: requestsPerSecond,
    seconds: 1,
    refusal: () =>
      new Refusal('over-limit', `An address may make ${requestsPerSecond} requests a second.`, 429),
  });
  const app = express().disable('x-powered-by').set('trust proxy', config.proxies);

  app.use((request, _response, next) => {
    if (isAllowedOrigin(config, request)) return next();
    throw new Refusal('not-allowed', 'This origin is not among the config’s "origins".', 403);
  });
  app.use(cors({ origin: true, maxAge: 600 }));

  app.get('/health', async (_request, response) => {
    const query = sql`select 1`.execute(database.db);
    const checks = {
      database: await query.then(Boolean, () => false),
      ...(redis && { redis: redis.status === 'ready' }),
    };
    const ok = Object.values(checks).every(Boolean);
    response.status(ok ? 200 : 503).json({ ok, ...checks });
  });
  app.get('/metrics', async (_request, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  app.use(async (request, _response, next) => {
    await requests.count(request);
    next();
  });
  app.use([...routers]);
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
    response.status(refusal.status).json({ error: refusal });
  };

/** Express's own errors are never logged or repeated: they quote the body, which may hold a token. */
function asRefusal(error: Error & { status?: number; limit?: number }): Refusal | null {
  if (error instanceof Refusal) return error as Refusal;
  const { status = 500, limit } = error;
  if (status === 413) return new Refusal('over-limit', `A body has at most ${limit} bytes.`, 413);
  return status < 500 ? new Refusal('bad-command', 'The request cannot be read.', status) : null;
}
