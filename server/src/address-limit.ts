import type { Request } from 'express';
import type { Redis } from 'ioredis';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import type { Refusal } from './refusal.js';

/** One subscriber has a whole /64 of IPv6. */
function addressOf({ ip = '' }: Request) {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join('.');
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
  readonly refusal: () => Refusal;
}

/** With Redis the count is the cluster's, and during an outage each process's own. */
export function limitAddresses(redis: Redis | null, rule: Rule): AddressLimit {
  const options = { keyPrefix: `limit:${rule.name}`, points: rule.times, duration: rule.seconds };
  const inMemory = new RateLimiterMemory(options);
  const limiter = redis
    ? new RateLimiterRedis({
        ...options,
        storeClient: redis,
        rejectIfRedisNotReady: true,
        insuranceLimiter: inMemory,
      })
    : inMemory;
  return {
    async count(request) {
      const { consumedPoints } = await limiter.penalty(addressOf(request));
      if (consumedPoints > rule.times) throw rule.refusal();
    },
    async check(request) {
      const used = await limiter.get(addressOf(request));
      if (used && used.consumedPoints >= rule.times) throw rule.refusal();
    },
  };
}
