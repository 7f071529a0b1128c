// Whether a game with no `redeal` hides anything. Seats may all see the same and still not see the
// deck, so views alone do not tell.
import { copyState } from '../match/copy-state.js';
import { createRandom, pick, type Random } from '../rules/random.js';
import { differences, valueAt, writeAt } from './paths.js';
import { generatorsIn, reseed, type SetUp, type Simulator } from './simulator.js';

const TRIAL = { games: 4, moves: 60 };

/** Plays trial games, and looks for two states that look alike now and unlike later. */
export function* hasSecrets(game: Simulator, setUp: SetUp) {
  const random = createRandom('secrets');
  for (let trial = 0; trial < TRIAL.games; trial++) {
    const state = setUp(trial);
    if (hidesChance(game, state, setUp(`other ${trial}`), random)) return true;

    for (let count = 0; count < TRIAL.moves && !game.winners(state); count++) {
      if (!game.seatsSeeTheSame(state)) return true;
      const move = game.anyMove(state, random, count);
      const otherLuck = copyState(state);
      const otherMove = copyState(state);
      if (!game.step(state, move)) break;

      reseed(otherLuck, random);
      if (game.step(otherLuck, move) && hidesChance(game, state, otherLuck, random)) return true;
      const choices = move ? game.legal(otherMove, move.seat as number) : [];
      const isMade = choices.length > 1 && game.play(otherMove, pick(random, choices));
      if (isMade && looksAlike(game, state, otherMove)) {
        if (partLater(game, state, otherMove, random)) return true;
      }
      yield;
    }
  }
  return false;
}

const looksAlike = (game: Simulator, one: unknown, other: unknown) =>
  game.seats.every((seat) => game.sight(one, seat) === game.sight(other, seat));

/** Takes from `other` each difference that does not show, and sees whether that matters. */
function hidesChance(game: Simulator, state: unknown, other: unknown, random: Random) {
  const generators = generatorsIn(state);
  const twin = copyState(state);
  for (const path of differences(state, other)) {
    if (generators.some((start) => start.every((key, depth) => key === path[depth]))) continue;
    const before = valueAt(twin, path);
    writeAt(twin, path, copyState(valueAt(other, path)));
    if (!unlessItThrows(() => looksAlike(game, state, twin))) writeAt(twin, path, before);
  }
  return unlessItThrows(() => partLater(game, state, twin, random)) ?? true;
}

/** A mix of two states need not be one that the rules can read. */
export function unlessItThrows(test: () => boolean) {
  try {
    return test();
  } catch {
    return null;
  }
}

function partLater(game: Simulator, state: unknown, twin: unknown, random: Random) {
  if (!differences(state, twin).length) return false;
  const [one, other] = [copyState(state), copyState(twin)];
  for (let count = 0; count < TRIAL.moves && !game.winners(one); count++) {
    const move = game.anyMove(one, random, count);
    if (!game.step(one, move)) break;
    if (!game.step(other, move) || !looksAlike(game, one, other)) return true;
  }
  return String(game.winners(one)) !== String(game.winners(other));
}
