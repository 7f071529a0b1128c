// Whether it would give a secret away to say whose turn it is, as where only a hidden role may move.
import { copyState } from '../match/copy-state.js';
import { createRandom, pick, type Random } from '../rules/random.js';
import { differences, textOf, valueAt, writeAt, type Path } from './paths.js';
import { unlessItThrows } from './secrets.js';
import { generatorsIn, type SetUp, type Simulator } from './simulator.js';

/** A server plays these between two moves, so the work has a limit too. */
const TRIAL = { pairs: 32, steps: 60, waitMs: 5000, work: 5000 };
/** What costs about as much as a move. */
const PER_WORK = { viewCharacters: 100, ticks: 4 };
/** A field that differs in more places is a map or a deck, and is not taken apart. */
const MOST_PARTS = 16;

/** Plays pairs of trial games, and looks for two that seem alike and yet wait for different seats. */
export function hasSecretTurns(game: Simulator, setUp: SetUp) {
  const random = createRandom('turns');
  for (let pair = 0; pair < TRIAL.pairs && game.work < TRIAL.work; pair++) {
    if (unlessItThrows(() => partsWays(game, setUp, pair, random))) return true;
  }
  return false;
}

function partsWays(game: Simulator, setUp: SetUp, pair: number, random: Random) {
  const { clock } = game.rules;
  const state = setUp(pair);
  let twin = twinOf(game, state, setUp(`other ${pair}`));
  // A choice can be the secret too, and a secret turn may come only once time has passed.
  const [choosesApart, waits] = [pair % 2 === 1, pair % 4 > 1];

  for (let step = 0; step < TRIAL.steps && game.work < TRIAL.work && !game.winners(state); step++) {
    if (twin && publicText(game, twin) !== publicText(game, state)) twin = null;
    const others = [twin, redealt(game, state, random)].filter(Boolean);
    if (!others.length) break;
    const waited = game.waiting(state);
    // A twin in which nobody can move is a mix that no game leads to.
    const isOther = (seats: number[]) => seats.length > 0 && seats.join() !== waited.join();
    if (others.some((other) => isOther(game.waiting(other)))) return true;

    const wakeMs = (waits ? clock?.wakeInMs(state) : null) ?? null;
    if (wakeMs !== null) {
      game.work += TRIAL.waitMs / Math.max(wakeMs, 1) / PER_WORK.ticks;
      for (const each of [state, twin]) if (each) clock!.advance(each, TRIAL.waitMs);
      continue;
    }
    const seat = waited[step % waited.length];
    const moveIn = (one: unknown) =>
      seat === undefined ? null : pick(random, game.legal(one, seat));
    const move = moveIn(state);
    if (twin && !unlessItThrows(() => game.step(twin, choosesApart ? moveIn(twin) : move)))
      twin = null;
    if (!game.step(state, move)) break;
  }
  return false;
}

function publicText(game: Simulator, state: unknown) {
  const text = textOf(game.rules.view(state, null));
  game.work += text.length / PER_WORK.viewCharacters;
  return text;
}

/** A copy of a state, with whatever of another deal the public cannot see, and the same luck ahead. */
function twinOf(game: Simulator, state: unknown, other: unknown): unknown {
  const twin = copyState(state);
  const seen = publicText(game, state);
  function takes(path: Path) {
    const before = valueAt(twin, path);
    writeAt(twin, path, copyState(valueAt(other, path)));
    const isHidden = unlessItThrows(() => publicText(game, twin) === seen);
    if (!isHidden) writeAt(twin, path, before);
    return isHidden;
  }
  const generators = generatorsIn(state).map(String);
  for (const key of Object.keys(state as object).filter((key) => !generators.includes(key))) {
    const parts = differences(valueAt(state, [key]), valueAt(other, [key]), [key]);
    if (parts.length && !takes([key]) && parts.length <= MOST_PARTS) parts.forEach(takes);
  }
  return twin;
}

/** A copy that one of the seats cannot tell from this state; null without `redeal`. */
function redealt(game: Simulator, state: unknown, random: Random) {
  if (!game.rules.redeal) return null;
  const copy = copyState(state);
  game.rules.redeal(copy, pick(random, game.seats), random);
  return copy;
}
