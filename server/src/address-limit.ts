import type { Request } from 'express';
import type { Redis } from 'ioredis';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRedis, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from './refusal.js';

/** Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** What a limit counts by. One subscriber has a whole /64 of IPv6. */
export function addressOf({ ip = '' }: Pick<Request, 'ip'>) {
  const bare = ip.replace(WITH_PORT, '$1$2');
  if (!ipaddr.isValid(bare)) return 'unknown';
  return ipaddr.process(bare).toByteArray().slice(0, 8).join('.');
}

/**
 * Counts by key, and forgets a key `seconds` after its first count. With Redis the count is the
 * cluster's, and during an outage each process's own.
 */
export function createCounter(redis: Redis | null, name: string, seconds: number) {
  const options = { keyPrefix: `limit:${name}`, points: 1, duration: seconds };
  const inMemory = new RateLimiterMemory(options);
  if (!redis) return inMemory;
  return new RateLimiterRedis({
    ...options,
    storeClient: redis,
    rejectIfRedisNotReady: true,
    insuranceLimiter: inMemory,
  });
}

export interface AddressLimit {
  /** Counts one more, and throws the refusal if that is too many. */
  count(request: Request): Promise<void>;
  /** Throws the refusal if the address has none left. */
  check(request: Request): Promise<void>;
}

interface Rule {
  readonly name: string;
  readonly times: number;
  readonly seconds: number;
  /** The limit adds when to try again. */
  readonly refusal: () => Refusal;
}

export function limitAddresses(redis: Redis | null, rule: Rule): AddressLimit {
  const counter = createCounter(redis, rule.name, rule.seconds);
  function refuse({ msBeforeNext }: RateLimiterRes): never {
    const { code, reason, status } = rule.refusal();
    throw new Refusal(code, reason, status, Math.max(1, Math.ceil(msBeforeNext / 1000)));
  }
  return {
    async count(request) {
      const used = await counter.penalty(addressOf(request));
      if (used.consumedPoints > rule.times) refuse(used);
    },
    async check(request) {
      const used = await counter.get(addressOf(request));
      if (used && used.consumedPoints >= rule.times) refuse(used);
    },
  };
}
