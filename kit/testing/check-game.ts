import type { Seed } from '../../channels/protocol.js';
import type { AnyDefinition, GameDefinition } from '../rules/definition.js';
import { quote } from '../rules/game-error.js';
import { numberedPlayers } from '../rules/players.js';
import { createRandom } from '../rules/random.js';
import { Checker } from './checker.js';
import type { GameProblem } from './problem.js';

/** Unless it is told how many games to play, it stops at either. */
const USUAL = { games: 200, positions: 2500 };

export interface CheckOptions {
  /** For every game. By default, each number of players is tried. */
  readonly options?: object;
  /** How many to play. By default 200, or fewer if they are long. */
  readonly games?: number;
  /** Another seed plays other games. */
  readonly seed?: Seed;
  /** It stops after this long, and says so. By default 30. */
  readonly seconds?: number;
}

export interface CheckReport {
  readonly ok: boolean;
  readonly problems: readonly GameProblem[];
  /** What it could not check, and why. */
  readonly unchecked: readonly string[];
  /** How many were played. */
  readonly games: number;
  readonly moves: number;
}

/** Plays many seeded games by chance, and reports what is wrong with the rules. */
export function checkGame(
  game: AnyDefinition,
  { options, games, seed = 0, seconds = 30 }: CheckOptions = {},
): CheckReport {
  const definition = game as GameDefinition;
  if (!(game as Partial<AnyDefinition> | undefined)?.rules) {
    throw new TypeError('checkGame takes what defineGame gives.');
  }
  if (games !== undefined && !(Number.isSafeInteger(games) && games > 0)) {
    throw new RangeError(`"games" takes a whole number from 1, not ${quote(games)}.`);
  }
  if (!(seconds > 0))
    throw new RangeError(`"seconds" takes a number above 0, not ${quote(seconds)}.`);

  const deadline = performance.now() + seconds * 1000;
  const isLate = () => performance.now() > deadline;
  const checker = new Checker(definition, createRandom(`check ${seed}`), isLate);
  let played = 0;
  const isDone = () =>
    games ? played >= games : played >= USUAL.games || checker.positions >= USUAL.positions;
  do checker.play(optionsFor(definition, played++, seed, options));
  while (!isDone() && !isLate());

  const unchecked = [...checker.unchecked, ...gapsOf(checker)];
  if (isLate()) unchecked.push(`Time ran out after ${seconds} seconds, in game ${played}.`);
  let problems = [...checker.problems.values()];
  if (problems.some(({ kind }) => kind === 'not-deterministic')) {
    problems = problems.filter(({ kind }) => kind !== 'save' && kind !== 'leak');
    unchecked.push('Saves and leaks were not checked: the game must first be deterministic.');
  }
  return { ok: !problems.length, problems, unchecked, games: played, moves: checker.moves };
}

function optionsFor({ rules }: GameDefinition, index: number, seed: Seed, given?: object) {
  const { minSeats, maxSeats } = rules.online;
  const players = numberedPlayers(minSeats + (index % (maxSeats - minSeats + 1)));
  return { ...rules.online.seating?.(players), seed: `check-${seed}-${index}`, ...given };
}

function* gapsOf({ definition: { rules }, hasRedealt }: Checker) {
  if (!rules.legal)
    yield 'Legal moves were not checked, and moves were guessed: there is no legal.';
  if (!rules.redeal) yield 'Hidden information was not checked for leaks: there is no redeal.';
  else if (!hasRedealt)
    yield 'Hidden information was not checked for leaks: redeal changed nothing.';
}
