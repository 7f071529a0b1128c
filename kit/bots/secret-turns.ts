// Whether it would give a secret away to say whose turn it is, as where only a hidden role may move.
import { copyState } from '../match/copy-state.js';
import { createRandom, pick, type Random } from '../rules/random.js';
import { textOf } from './paths.js';
import { mixHidden, unlessItThrows } from './secrets.js';
import type { SetUp, Simulator } from './simulator.js';

/** A server plays these between two moves, so the work has a limit too. */
const TRIAL = { pairs: 32, steps: 60, waitMs: 5000, work: 3000 };

/** Plays pairs of trial games, and looks for two that seem alike and yet wait for different seats. */
export function hasSecretTurns(game: Simulator, setUp: SetUp) {
  const random = createRandom('turns');
  for (let pair = 0; pair < TRIAL.pairs && game.work < TRIAL.work; pair++) {
    if (unlessItThrows(() => partsWays(game, setUp, pair, random))) return true;
  }
  return false;
}

function partsWays(game: Simulator, setUp: SetUp, pair: number, random: Random) {
  const { rules } = game;
  const state = setUp(pair);
  function looksSame(other: unknown) {
    game.work++;
    return textOf(rules.view(other, null)) === textOf(rules.view(state, null));
  }
  let twin: unknown = mixHidden(state, setUp(`other ${pair}`), looksSame);
  // A choice can be the secret too, and a secret turn may come only once time has passed.
  const [choosesApart, waits] = [pair % 2 === 1, pair % 4 > 1];

  for (let step = 0; step < TRIAL.steps && !game.winners(state); step++) {
    if (twin && !looksSame(twin)) twin = null;
    const others = [twin, redealt(game, state, random)].filter(Boolean);
    if (!others.length) break;
    const waited = game.waiting(state);
    if (others.some((other) => game.waiting(other).join() !== waited.join())) return true;

    if (waits && rules.clock && rules.clock.wakeInMs(state) !== null) {
      for (const each of [state, twin]) if (each) rules.clock.advance(each, TRIAL.waitMs);
      continue;
    }
    const seat = waited[step % waited.length];
    const moveIn = (one: unknown) =>
      seat === undefined ? null : pick(random, game.legal(one, seat));
    const move = moveIn(state);
    if (twin && !game.step(twin, choosesApart ? moveIn(twin) : move)) twin = null;
    if (!game.step(state, move)) break;
  }
  return false;
}

/** A copy that one of the seats cannot tell from this state; null without `redeal`. */
function redealt(game: Simulator, state: unknown, random: Random) {
  if (!game.rules.redeal) return null;
  const copy = copyState(state);
  game.rules.redeal(copy, pick(random, game.seats), random);
  return copy;
}
