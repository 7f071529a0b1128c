// `arcade-elements/kit/testing`: checks any game's rules. It needs no DOM.
export { checkGame, type CheckOptions, type CheckReport } from './testing/check-game.js';
export type { GameProblem, ProblemKind } from './testing/problem.js';
