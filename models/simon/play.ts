import type { SimonEvent, SimonMode, SimonPad } from '../../channels/simon.js';
import type { BeginGame } from '../../kit/rules.js';
import type { SimonGame } from './game.js';
import { earnedLetters, extendScript, openScript, padAt } from './script.js';
import { flashMs, moveMs, TEMPO } from './tempo.js';

const EVENTS_KEPT = 4;

export const isTimed = ({ phase, paused }: SimonGame) =>
  !paused && (phase === 'showing' || phase === 'resting');

/** Goes back to the first screen, in another mode. */
export function setMode(game: SimonGame, mode: SimonMode) {
  game.settings = { ...game.settings, mode };
  Object.assign(game, { phase: 'idle', script: [], round: 0, step: 0 });
}

export function start(game: SimonGame, begin: BeginGame) {
  game.random = begin(game.settings);
  openScript(game);
  game.round = 1;
  extendScript(game);
  showFromTheTop(game);
}

export function showFromTheTop(game: SimonGame) {
  game.phase = 'showing';
  game.step = 0;
  game.waitMs = TEMPO.leadInMs;
}

/** Nobody can repeat a showing that was broken off, so it starts over. Gives whether it had begun. */
export function interrupt(game: SimonGame) {
  if (game.phase !== 'showing') return false;
  const hadBegun = game.step > 0;
  showFromTheTop(game);
  return hadBegun;
}

/** A player who comes back to a stored game has forgotten its sequence, so it is shown again. */
export function comeBack(game: SimonGame) {
  delete game.paused;
  if (game.phase !== 'resting') showFromTheTop(game);
  return true;
}

export function press(game: SimonGame, pad: SimonPad) {
  const id = ((game.events.at(-1)?.id ?? 0) % Number.MAX_SAFE_INTEGER) + 1;
  game.events = [...game.events, { id, type: judge(game, pad), pad }].slice(-EVENTS_KEPT);
}

function judge(game: SimonGame, pad: SimonPad): SimonEvent['type'] {
  if (pad !== padAt(game, game.step)) {
    game.phase = 'lost';
    return 'lose';
  }
  if (++game.step < game.round) return 'press';
  const earnedBefore = earnedLetters(game).length;
  game.phase = 'resting';
  game.waitMs = TEMPO.restMs;
  const letter = earnedLetters(game)[earnedBefore];
  return letter?.says ? 'word' : letter?.text ? 'letter' : 'press';
}

/** Gives whether a step ended. */
export function advance(game: SimonGame, ms: number) {
  let stepped = false;
  while (isTimed(game) && ms >= game.waitMs) {
    ms -= game.waitMs;
    nextStep(game);
    stepped = true;
  }
  if (isTimed(game)) game.waitMs -= ms;
  return stepped;
}

export function nextStep(game: SimonGame) {
  if (game.phase === 'resting') {
    game.round++;
    extendScript(game);
    showFromTheTop(game);
  }
  const { round } = game;
  // The turn begins as the last flash ends, so that a quick player's first press counts.
  if (++game.step === 2 * round) Object.assign(game, { phase: 'listening', step: 0, waitMs: 0 });
  else game.waitMs = game.step % 2 ? flashMs(round) : moveMs(round) - flashMs(round);
}
