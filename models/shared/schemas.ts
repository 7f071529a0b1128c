import * as v from 'valibot';

/** A whole number from `min` to `max`, both included. */
export const wholeNumber = (min = 0, max = Number.MAX_SAFE_INTEGER) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
    `a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ''}`,
  );

/** Any number from `min` to `max`, both included. */
export const numberBetween = (min: number, max: number) =>
  v.custom<number>(
    (value) => typeof value === 'number' && value >= min && value <= max,
    `a number from ${min} to ${max}`,
  );
