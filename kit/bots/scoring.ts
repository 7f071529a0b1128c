// How a search tells who is ahead in a game that is too long to play to its end.
import { createRandom } from '../rules/random.js';
import { findPaths, isObject, valueAt } from './paths.js';
import type { SetUp, Simulator } from './simulator.js';

/** By seat. More is better. */
export type Scores = (state: unknown) => number[];

export interface Scoring {
  readonly scores: Scores;
  /** Whether they change so seldom that each change is the end of a round. */
  readonly byRounds: boolean;
  /** How far a seat's lead usually moves in one playout. */
  readonly swing: number;
}

/** A playout that has scores to go by stops after this many moves, or at the end of a round. */
export const HORIZON = 60;
const SHORTEST_ROUND = 16;
const TRIAL = { games: 16, fewestDecided: 6, moves: 4000, work: 25_000 };

/** Each seat's score, less the mean of all. Alone, a seat plays for its score itself. */
export function leadsOf(scores: readonly number[]) {
  const mean = scores.length > 1 ? scores.reduce((sum, score) => sum + score) / scores.length : 0;
  return scores.map((score) => score - mean);
}

/** Null if there is nothing to go by but the result. */
export function* findScoring(game: Simulator, setUp: SetUp) {
  const { evaluate } = game.rules;
  const scores: Scores | null = evaluate
    ? (state) => game.seats.map((seat) => evaluate(state, seat))
    : yield* findScores(game, setUp);
  if (!scores) return null;

  const trials: number[][][] = [];
  const limit = game.work + TRIAL.work / 5;
  while (trials.length < TRIAL.games && game.work < limit) {
    const state = setUp(trials.length);
    const leads = [leadsOf(scores(state))];
    yield* playOut(game, state, trials.length, () => leads.push(leadsOf(scores(state))));
    trials.push(leads);
  }
  /** How the leads moved in each stretch of this many moves, where they did. */
  const changes = (stretch: number) =>
    trials.flatMap((leads) =>
      leads.flatMap((before, index) => {
        if (index % stretch) return [];
        const after = leads[index + stretch] ?? leads.at(-1)!;
        return Math.max(...after.map((lead, seat) => Math.abs(lead - before[seat]!))) || [];
      }),
    );
  const byRounds = changes(1).length * SHORTEST_ROUND <= trials.flat().length;
  const swings = changes(byRounds ? 1 : HORIZON);
  const swing = swings.reduce((sum, change) => sum + change, 0) / swings.length || 1;
  return { scores, byRounds, swing } satisfies Scoring;
}

/** Plays by chance, and yields after each move. */
function* playOut(game: Simulator, state: unknown, trial: number, moved?: () => void) {
  const random = createRandom(`moves ${trial}`);
  for (let count = 0; count < TRIAL.moves && !game.winners(state); count++) {
    if (!game.step(state, game.anyMove(state, random, count))) return;
    moved?.();
    yield;
  }
}

/** Numbers by seat, of which the winners of trial games always have the most, or always the least. */
function* findScores(game: Simulator, setUp: SetUp) {
  if (game.seats.length === 1) {
    const { result, score } = game.rules;
    return (state: unknown) => [result(state)?.score ?? score?.(state) ?? 0];
  }
  const first = setUp(0);
  const viewOf = (state: unknown) => game.rules.view(state, null);
  // The state is cheaper to read, but totals may be worked out only for the view.
  let candidates = [
    ...listsBySeat(game, first),
    ...listsBySeat(game, viewOf(first)).map((read) => (state: unknown) => read(viewOf(state))),
  ];
  let decided = 0;
  const limit = game.work + TRIAL.work;
  for (let trial = 0; trial < TRIAL.games && candidates.length && game.work < limit; trial++) {
    const state = setUp(trial);
    yield* playOut(game, state, trial);
    const winners = game.winners(state);
    if (!winners?.length || winners.length === game.seats.length) continue;
    decided++;
    candidates = candidates.filter((scoresOf) => {
      const scores = scoresOf(state);
      const best = Math.max(...scores);
      return winners.every((seat) => scores[seat] === best) && Math.min(...scores) < best;
    });
  }
  return (decided >= TRIAL.fewestDecided && candidates[0]) || null;
}

/** Every list of numbers, or of objects with a number, by seat or by team; read both ways. */
function listsBySeat({ seats }: Simulator, state: unknown): Scores[] {
  const isBySeat = (part: object) =>
    Array.isArray(part) && part.length > 1 && seats.length % part.length === 0;
  return findPaths(state, isBySeat).flatMap((path) => {
    const { length, 0: first } = valueAt(state, path) as unknown[];
    const fields = isObject(first) ? Object.keys(first).map((key) => [key]) : [[]];
    return fields
      .filter((field) => typeof valueAt(first, field) === 'number')
      .flatMap((field) => {
        const places = seats.map((seat) => [...path, String(seat % length), ...field]);
        return [1, -1].map(
          (sign) => (now: unknown) => places.map((at) => sign * Number(valueAt(now, at)) || 0),
        );
      });
  });
}
