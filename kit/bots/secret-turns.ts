// Whether it would give a secret away to say whose turn it is, as where only a hidden role may move.
import { copyState } from '../match/copy-state.js';
import { createRandom, pick, type Random } from '../rules/random.js';
import { textOf } from './paths.js';
import type { SetUp, Simulator } from './simulator.js';

/** A server plays these between two moves, so the work has a limit too. */
const TRIAL = { pairs: 32, moves: 60, work: 3000 };

/** Plays pairs of trial games, and looks for two that seem alike and yet wait for different seats. */
export function hasSecretTurns(game: Simulator, setUp: SetUp) {
  const random = createRandom('turns');
  const seen = (state: unknown) => textOf(game.rules.view(state, null));

  for (let pair = 0; pair < TRIAL.pairs && game.work < TRIAL.work; pair++) {
    const state = setUp(pair);
    let twin: unknown = setUp(`other ${pair}`);
    for (let count = 0; count < TRIAL.moves && !game.winners(state); count++) {
      if (twin && seen(twin) !== seen(state)) twin = null;
      const others = [twin, redealt(game, state, random)].filter(Boolean);
      if (!others.length) break;
      const waited = game.waiting(state);
      if (others.some((other) => `${game.waiting(other)}` !== `${waited}`)) return true;

      const seat = waited[count % waited.length];
      const move = seat === undefined ? null : pick(random, game.legal(state, seat));
      if (!game.step(state, move)) break;
      // In every other pair the seats choose differently, since a choice can be the secret too.
      const isSame = pair % 2 === 0 || seat === undefined;
      if (twin && !game.step(twin, isSame ? move : pick(random, game.legal(twin, seat))))
        twin = null;
    }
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
