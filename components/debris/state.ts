import { TICKS_PER_SECOND } from '../../channels/debris-shapes.js';
import type { DebrisShip, DebrisState } from '../../channels/debris.js';

const SHIP: DebrisShip = {
  x: 400,
  y: 300,
  vx: 0,
  vy: 0,
  angle: 0,
  spin: 0,
  alive: true,
  thrusting: false,
  shieldMs: 0,
  upgrades: [],
};

const EMPTY: DebrisState = {
  phase: 'title',
  attract: false,
  tick: 0,
  level: 1,
  levels: 10,
  banner: false,
  rocksLeft: 0,
  lives: 0,
  score: 0,
  multiplier: 1,
  multiplierProgress: 0,
  ship: SHIP,
  rocks: [],
  warnings: [],
  shots: [],
  pickups: [],
  events: [],
};

/** Fills in what a hand-written model may leave out. */
export const complete = (
  state: Partial<Omit<DebrisState, 'ship'>> & { ship?: Partial<DebrisShip> },
): DebrisState => ({ ...EMPTY, ...state, ship: { ...SHIP, ...state.ship } });

export const isOver = ({ phase }: DebrisState) => phase === 'won' || phase === 'lost';

/** Whether a game is taken up far from its start and from where it was, as when one is loaded. */
export const isLeap = (before: DebrisState, { tick }: DebrisState) =>
  Math.min(tick, Math.abs(tick - before.tick)) > TICKS_PER_SECOND;
