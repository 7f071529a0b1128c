// Both functions give values that are stored, so neither can change without a migration.
const DAY_MS = 24 * 60 * 60 * 1000;
/** A band is between 1/256 and 1/512 as wide as its scores are high. */
const BAND_BITS = 8n;
const FRACTION_BITS = 52n;

const bits = new DataView(new ArrayBuffer(8));

/** The band of scores that this one is in: from `low` up to, but not including, `high`. */
export function bandOf(score: number) {
  // Negative scores are rare, and share one band.
  if (score < 0) return { low: -Number.MAX_VALUE, high: 0 };
  // The bits of a positive double rise with its value, so dropping the last of them rounds it down.
  const step = 1n << (FRACTION_BITS - BAND_BITS);
  bits.setFloat64(0, Math.abs(score));
  const start = (bits.getBigUint64(0) / step) * step;
  const valueOf = (pattern: bigint) => (bits.setBigUint64(0, pattern), bits.getFloat64(0));
  return { low: valueOf(start), high: valueOf(start + step) };
}

export const dayOf = (at: number) => new Date(at).toISOString().slice(0, 10);

/** The keys of the periods that a moment lies in. */
export function periodsAt(at: number) {
  const daysSinceMonday = (new Date(at).getUTCDay() + 6) % 7;
  return { all: 'all', week: `week of ${dayOf(at - daysSinceMonday * DAY_MS)}`, day: dayOf(at) };
}
