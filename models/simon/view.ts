import type { SimonState } from '../../channels/simon.js';
import { canSetMode, type SimonGame } from './game.js';
import { earnedLetters, isFinished, padAt } from './script.js';
import { flashMs } from './tempo.js';

export function viewOf(game: SimonGame): SimonState {
  const { phase, round, step } = game;
  const earned = earnedLetters(game).filter(({ text }) => text);
  const letters = earned.map(({ text, code, says }, index) => ({
    text: says && earned[index + 1] ? `${text} ` : text,
    code,
  }));
  return {
    phase,
    paused: !!game.paused,
    round,
    lit: phase === 'showing' && step % 2 ? padAt(game, (step - 1) / 2) : null,
    flashMs: flashMs(round),
    progress: phase === 'showing' || !round ? 0 : Math.round((100 * step) / round),
    decoded: letters.map(({ text }) => text).join(''),
    mode: game.settings.mode,
    canSetMode: canSetMode(game),
    letters,
    says: earned.at(-1)?.says ?? null,
    finished: isFinished(game),
    expected: phase === 'lost' ? padAt(game, step) : null,
    events: game.events.map((event) => ({ ...event })),
  };
}
