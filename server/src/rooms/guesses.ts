import type { Request } from 'express';
import type { Redis } from 'ioredis';
import { addressOf, createCounter, limitAddresses } from '../address-limit.js';
import { refusal } from './refusals.js';

/** Longer than a lesson or a party takes to gather. */
const REMEMBER_RIGHT_SECONDS = 2 * 3600;

/**
 * Limits the room codes that an address can try, and spares a class behind one: a wrong code counts
 * once however many type it, and a code that has let someone in from there is no guess any more.
 */
export function limitGuesses(redis: Redis | null, perMinute: number) {
  const limit = limitAddresses(redis, {
    name: 'guesses',
    times: perMinute,
    seconds: 60,
    refusal: () =>
      refusal('too-many-guesses', `An address may try ${perMinute} wrong codes a minute.`),
  });
  const wrongCodes = createCounter(redis, 'wrong-codes', 60);
  const rightCodes = createCounter(redis, 'right-codes', REMEMBER_RIGHT_SECONDS);
  const keyOf = (request: Request, code: string) => `${addressOf(request)}:${code}`;

  /** Throws the refusal if the address may not try this code. */
  async function check(request: Request, code: string) {
    if (!(await rightCodes.get(keyOf(request, code)))) await limit.check(request);
  }

  return {
    check,
    async wrong(request: Request, code: string) {
      await check(request, code);
      const { isFirstInDuration } = await wrongCodes.penalty(keyOf(request, code));
      if (isFirstInDuration) await limit.count(request);
    },
    async right(request: Request, code: string) {
      await rightCodes.penalty(keyOf(request, code));
    },
  };
}
