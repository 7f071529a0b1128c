import { STANDARD_FIELD, TICKS_PER_SECOND } from '../../channels/debris-shapes.js';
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

/** A state with nothing left out. */
export type FullState = Required<Omit<DebrisState, 'race' | 'seat'>> & DebrisState;

const EMPTY: FullState = {
  phase: 'title',
  attract: false,
  field: STANDARD_FIELD,
  fit: false,
  difficulty: 'normal',
  endless: false,
  choices: [],
  choosesPlayers: false,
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
  ships: [],
  rocks: [],
  warnings: [],
  shots: [],
  pickups: [],
  events: [],
};

/** Fills in what a hand-written model may leave out. */
export const complete = (
  state: Partial<Omit<DebrisState, 'ship'>> & { ship?: Partial<DebrisShip> },
): FullState => {
  const ship = { ...SHIP, ...state.ship };
  return {
    ...EMPTY,
    ...state,
    field: state.field?.width && state.field.height ? state.field : STANDARD_FIELD,
    ship,
    ships: isTeam(state) ? state.ships! : [ship],
  };
};

/** Only a team's ships have names. */
export const isTeam = ({ ships }: Pick<DebrisState, 'ships'>) => !!ships?.[0]?.name;

/** Online, a correction can take the game back, or rewrite its past, by up to this much. */
export const REVISED_TICKS = 30;

const SHOWN_ALWAYS = [
  'phase',
  'attract',
  'fit',
  'difficulty',
  'endless',
  'choosesPlayers',
] as const;
const SHOWN_IN_A_RUN = [
  'level',
  'levels',
  'banner',
  'lives',
  'score',
  'multiplier',
  'multiplierProgress',
] as const;

/** Whether two states differ in more than what is on the canvas. Most in a row do not. */
export function differInDom(before: FullState, state: FullState) {
  const differs = (name: keyof FullState) => before[name] !== state[name];
  return (
    SHOWN_ALWAYS.some(differs) ||
    isTeam(before) !== isTeam(state) ||
    before.race?.score !== state.race?.score ||
    before.field.width !== state.field.width ||
    before.field.height !== state.field.height ||
    (state.phase === 'title'
      ? String(before.choices) !== String(state.choices)
      : SHOWN_IN_A_RUN.some(differs))
  );
}

export const isOver = ({ phase }: DebrisState) => phase === 'won' || phase === 'lost';

/** Whether a game is taken up far from its start and from where it was, as when one is loaded. */
export const isLeap = (before: DebrisState, { tick }: DebrisState) =>
  Math.min(tick, Math.abs(tick - before.tick)) > TICKS_PER_SECOND;
