export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The value below which this share of the samples lie. */
export function quantile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return below + (above - below) * (at % 1);
}

export const median = (samples) => quantile(samples, 0.5);

export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** The median, and half the distance between the quartiles as a share of it. */
export function summary(samples, unit) {
  const spread = (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / median(samples);
  return `${figure(median(samples))} ${unit} ±${Math.round(100 * spread)}%`;
}

/**
 * Takes a sample from each side in turn, so that a slow spell of the machine falls on all alike.
 * Every other round runs backwards. Gives each side's samples, without those of the warm-up.
 */
export async function interleave(sides, { rounds, warmUp = 1 }) {
  const names = Object.keys(sides);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++) {
    for (const name of names.reverse()) {
      const sample = await sides[name]();
      if (round >= 0) samples[name].push(sample);
    }
  }
  return samples;
}

/** A row for a time beside a peer's, which it is to beat `target` times over, if that is given. */
export function race({ what, ours, peer, peerName, unit, target }) {
  const ratio = median(peer) / median(ours);
  return {
    what,
    ours: summary(ours, unit),
    against: `${peerName}: ${summary(peer, unit)}`,
    ratio: `${figure(ratio)}× faster`,
    target: target && `${target}×`,
    met: ratio >= target,
  };
}

/** Stops the run unless two sides did about as much of something. */
export function assertAlike(what, ours, peer, tolerance) {
  if (ours > 0 && Math.abs(peer / ours - 1) <= tolerance) return;
  throw new Error(
    `The work differs in ${what}: ${figure(ours)} for us, ${figure(peer)} for the peer.`,
  );
}
