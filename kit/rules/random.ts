import * as v from 'valibot';
import type { Seed } from '../../channels/protocol.js';
import { wholeNumber } from './schemas.js';

/** The state of an SFC32 generator: plain data, so that it goes into a save as it is. */
export interface Random {
  a: number;
  b: number;
  c: number;
  count: number;
}

const int32 = /* @__PURE__ */ wholeNumber(-0x80000000, 0x7fffffff);

export const randomSchema = /* @__PURE__ */ v.object({
  a: int32,
  b: int32,
  c: int32,
  count: int32,
});

const isSeed = (value: unknown) =>
  typeof value === 'string' ? value.length <= 200 : Number.isFinite(value);

/** Gives a seed as a string, or null for none. */
export const seedSchema = /* @__PURE__ */ v.nullish(
  v.pipe(
    v.custom<Seed>(isSeed, 'a number, or a string of up to 200 characters'),
    v.transform(String),
  ),
  null,
);

/** 128 bits that nobody can guess. */
export const freshSeed = () => String(crypto.getRandomValues(new Uint32Array(4)));

/** With a null seed, the platform supplies one. */
export function createRandom(seed: Seed | null): Random {
  const text = String(seed ?? freshSeed());
  const random = { a: 1, b: 2, c: 3, count: 1 };
  for (let index = 0; index < text.length; index++) {
    random.a = Math.imul(random.a ^ text.charCodeAt(index), 0x9e3779b1);
    nextFraction(random);
  }
  // Stirred, so that seeds 1 and 2 do not open alike.
  for (let turn = 0; turn < 16; turn++) nextFraction(random);
  return random;
}

/** From 0 up to, and not including, 1. */
export function nextFraction(random: Random): number {
  const { a, b, c, count } = random;
  const sum = (a + b + count) | 0;
  random.a = b ^ (b >>> 9);
  random.b = (c + (c << 3)) | 0;
  random.c = (((c << 21) | (c >>> 11)) + sum) | 0;
  random.count = (count + 1) | 0;
  return (sum >>> 0) / 0x100000000;
}

/** A whole number from 0 up to, and not including, `limit`. */
export const nextBelow = (random: Random, limit: number) =>
  Math.floor(nextFraction(random) * limit);

/** One of the items, of which there must be some. */
export const pick = <T>(random: Random, items: readonly T[]) =>
  items[nextBelow(random, items.length)]!;

/** Shuffles in place. */
export function shuffle<T>(random: Random, items: T[]): T[] {
  // The kit's bot sorts them first, so that it learns nothing from how they lay.
  (random as { beforeShuffle?(items: T[]): void }).beforeShuffle?.(items);
  for (let index = items.length - 1; index > 0; index--) {
    const other = nextBelow(random, index + 1);
    const item = items[index]!;
    items[index] = items[other]!;
    items[other] = item;
  }
  return items;
}
