import { Redis } from 'ioredis';
import type { Log } from './log.js';

const RETRY_MS = 250;

/** Resolves once Redis answers. In a later outage, commands wait for it to come back. */
export async function openRedis(url: string, log: Log): Promise<Redis> {
  if (!/^rediss?:\/\//.test(url)) throw new Error('REDIS_URL takes redis://… or rediss://….');
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  let isDown = false;
  redis.on('error', ({ message }: Error) => {
    if (!isDown) log.error({ reason: message }, 'waiting for Redis');
    isDown = true;
  });
  redis.on('ready', () => {
    if (isDown) log.info('Redis is back');
    isDown = false;
  });
  await new Promise((resolve) => redis.once('ready', resolve));
  return redis;
}
