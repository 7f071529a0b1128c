// A shuffle's outcome depends on the order that it began with. So that nothing of the true deal
// reaches a search, what is hidden is put in an order of its own before it is redealt.
import { copyState } from '../match/copy-state.js';
import { createRandom, type Random } from '../rules/random.js';
import { findPaths, inTextOrder, isObject, textOf, valueAt, writeAt, type Path } from './paths.js';
import { reseed, type Simulator } from './simulator.js';

/** So many redeals show which places are hidden. */
const SAMPLES = 64;
/** So many other deals must lead to the same copy. */
const PROOFS = 3;

/** A copy of a state, with other hidden things and another future. */
export function redealt(
  { rules }: Pick<Simulator, 'rules'>,
  state: unknown,
  seat: number,
  random: Random,
) {
  const copy = copyState(state);
  reseed(copy, random);
  rules.redeal?.(copy, seat, random);
  return copy;
}

/**
 * A redealt copy that is the same for all states that this seat cannot tell apart. Null if the
 * game's `redeal` gives none.
 */
export function* blindCopy(game: Simulator, state: unknown, seat: number) {
  function sortingEachShuffle(from: unknown) {
    const random = createRandom('blind');
    const beforeShuffle = (items: unknown[]) => Object.assign(items, inTextOrder(items));
    Object.defineProperty(random, 'beforeShuffle', { value: beforeShuffle, configurable: true });
    const copy = redealt(game, from, seat, random);
    // The rules may have kept it in the state.
    Reflect.deleteProperty(random, 'beforeShuffle');
    return copy;
  }
  function* blind(from: unknown, sortsPlaces: boolean) {
    yield;
    return sortingEachShuffle(sortsPlaces ? yield* withPlacesSorted(game, from, seat) : from);
  }

  const random = createRandom('other deals');
  for (const sortsPlaces of [false, true]) {
    const copy = yield* blind(state, sortsPlaces);
    const text = textOf(copy);
    let holds = game.sight(copy, seat) === game.sight(state, seat);
    for (let proof = 0; holds && proof < PROOFS; proof++) {
      holds = textOf(yield* blind(redealt(game, state, seat, random), sortsPlaces)) === text;
    }
    if (holds) return copy;
  }
  return null;
}

/** For a `redeal` with a shuffle of its own: finds the places that it mixes, and sorts them. */
function* withPlacesSorted(game: Simulator, state: unknown, seat: number) {
  const random = createRandom('places');
  const samples = [copyState(state)];
  while (samples.length < SAMPLES) {
    samples.push(redealt(game, samples.at(-1), seat, random));
    yield;
  }
  const sorted = samples[0];
  for (const pool of poolsOf(hiddenPlaces(samples), samples)) {
    const contents = (sample: unknown) => inTextOrder(pool.map((path) => valueAt(sample, path)));
    const pieces = contents(sorted);
    const text = textOf(pieces);
    // Otherwise `redeal` makes these up afresh, and does not move them about.
    if (samples.every((sample) => textOf(contents(sample)) === text)) {
      pool.forEach((path, index) => writeAt(sorted, path, pieces[index]));
    }
    yield;
  }
  return sorted;
}

/** The places whose contents differ among the samples. An object that moves whole is one piece. */
function hiddenPlaces(samples: readonly unknown[]) {
  const wholes = new Set(
    findPaths(samples[0], () => true).map((path) => textOf(valueAt(samples[0], path))),
  );
  function within(values: readonly unknown[], path: Path): Path[] {
    const texts = new Set(values.map((value) => textOf(value)));
    if (texts.size === 1) return [];
    if (!values.every(isObject) || [...texts].every((text) => wholes.has(text))) return [path];
    const fieldOfEach = (key: string) => values.map((value) => value[key]);
    return Object.keys(values[0]!)
      .sort()
      .flatMap((key) => within(fieldOfEach(key), [...path, key]));
  }
  return within(samples, []);
}

/** Groups the places between which pieces move, so that two decks are not sorted into each other. */
function poolsOf(places: readonly Path[], samples: readonly unknown[]) {
  let pools: { paths: Path[]; pieces: Set<string> }[] = [];
  for (const path of places) {
    const pieces = samples.map((sample) => textOf(valueAt(sample, path)));
    const joined = pools.filter((pool) => pieces.some((piece) => pool.pieces.has(piece)));
    pools = pools.filter((pool) => !joined.includes(pool));
    pools.push({
      paths: [...joined.flatMap(({ paths }) => paths), path],
      pieces: new Set([...joined.flatMap((pool) => [...pool.pieces]), ...pieces]),
    });
  }
  return pools.map(({ paths }) => inTextOrder(paths));
}
