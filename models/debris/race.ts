// A race is a run with the seed and options of a replay, whose ship flies along as a ghost.
import type { DebrisRace } from '../../channels/debris.js';
import { shortest } from './geometry.js';
import type { Rival, World } from './world.js';

/** The replay's first ship and score at one tick. */
export interface GhostMoment {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly spin: number;
  readonly alive: boolean;
  readonly thrusting: boolean;
  readonly score: number;
}

/** By tick, from 0. A save has no room for a ghost, so it holds the replay that makes one. */
export const ghosts = new WeakMap<Rival, readonly GhostMoment[]>();

export const momentOf = ({ players, score }: World): GhostMoment => {
  const { ship, deadTicks } = players[0]!;
  const { x, y, angle, spin, thrusting } = ship;
  return { x, y, angle, spin, alive: !deadTicks, thrusting, score };
};

/** Undefined unless this run has a ghost. */
export function raceOf(world: World): DebrisRace | undefined {
  const ghost = world.rival && ghosts.get(world.rival);
  if (!ghost) return;
  const finalScore = ghost.at(-1)!.score;
  const moment = ghost[world.tick];
  if (!moment?.alive) return { ship: null, score: moment?.score ?? finalScore, finalScore };
  const { x, y, angle, spin, thrusting, score } = moment;
  const before = ghost[world.tick - 1];
  const from = before?.alive ? before : moment;
  const [vx, vy] = [shortest(x - from.x, world.width), shortest(y - from.y, world.height)];
  return { ship: { x, y, vx, vy, angle, spin, thrusting }, score, finalScore };
}
