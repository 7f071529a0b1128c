import { once } from 'node:events';
import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import type { Config } from './config.js';
import { firstContact } from './first-contact.js';
import type { Log } from './log.js';

const RETRY_MS = 250;
/** A Redis that is silent for this long counts as down. */
const SILENCE_MS = 2000;

/** Resolves once Redis answers. In a later outage, commands wait for it to come back. */
export async function openRedis(url: string, { redisTls }: Config, log: Log): Promise<Redis> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Error('REDIS_URL takes redis://… or rediss://….');
  }
  const { protocol, hostname } = new URL(url);
  const servername = isIP(hostname.replace(/^\[|\]$/g, '')) ? undefined : hostname;
  const redis = new Redis(url, {
    ...(protocol === 'rediss:' && { tls: { servername, ...redisTls } }),
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    socketTimeout: SILENCE_MS,
    // After a failover, the name leads to the new primary.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
  const ignore = () => {};
  redis.on('error', ignore);
  const ready = async () => redis.status === 'ready' || once(redis, 'ready');
  await firstContact('REDIS_URL', log, ready).catch((error: unknown) => {
    redis.disconnect();
    throw error;
  });

  let isDown = false;
  redis.off('error', ignore).on('error', ({ message }: Error) => {
    if (!isDown) log.error({ reason: message }, 'waiting for Redis');
    isDown = true;
  });
  return redis.on('ready', () => {
    if (isDown) log.info('Redis is back');
    isDown = false;
  });
}
