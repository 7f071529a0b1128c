import { FIELD_HEIGHT, FIELD_WIDTH } from '../../channels/debris-shapes.js';
import type {
  DebrisBody,
  DebrisControls,
  DebrisEvent,
  DebrisGift,
  DebrisHappening,
  DebrisPhase,
  DebrisPoint,
  DebrisRock,
  DebrisShot,
  DebrisTurningBody,
  DebrisUpgrade,
  DebrisWarning,
} from '../../channels/debris.js';
import { createRandom, nextFraction, type Random } from '../../kit/rules.js';
import { length, QUARTER_TURN, shortest, wrap } from './geometry.js';
import { FIRST_PICKUP_TICKS, LIVES } from './tuning.js';

type Mutable<T> = { -readonly [Field in keyof T]: T[Field] };

export type Body = Mutable<DebrisBody>;
export type Controls = Mutable<DebrisControls>;
/** A destroyed rock has radius 0. */
export type Rock = Mutable<DebrisRock>;
export type Warning = Omit<DebrisWarning, 'progress'> & { ticksLeft: number };
/** `struck` holds the ids of the rocks that it has gone through. */
export type Shot = Mutable<DebrisShot> & { ticksLeft: number; struck: number[] };
export type Pickup = Body & { gives: DebrisGift; ticksLeft: number };
export type Ship = Mutable<DebrisTurningBody> & { thrusting: boolean };

export interface Settings {
  readonly seed: string | null;
  readonly levels: number;
  readonly attract: boolean;
}

export interface Field {
  readonly width: number;
  readonly height: number;
}

/** A whole game, as plain data. A field named `…Ticks` counts down to 0. */
export interface World extends Field {
  readonly settings: Settings;
  phase: DebrisPhase;
  random: Random;
  /** Thousandths of the next tick that have passed. */
  clock: number;
  tick: number;
  held: Controls;
  /** Presses that the ship has not yet acted on. */
  tapped: Controls;
  level: number;
  /** The level's rocks that have had no warning yet. */
  toCome: number;
  lives: number;
  score: number;
  multiplier: number;
  /** Rocks destroyed toward the next multiplier. */
  streak: number;
  bannerTicks: number;
  waveTicks: number;
  pickupTicks: number;
  reloadTicks: number;
  shieldTicks: number;
  deadTicks: number;
  ship: Ship;
  /** In the order gained. */
  upgrades: DebrisUpgrade[];
  rocks: Rock[];
  warnings: Warning[];
  shots: Shot[];
  pickups: Pickup[];
  events: DebrisEvent[];
  lastRockId: number;
  lastEventId: number;
}

export const released = (): Controls => ({ turn: 0, thrust: false, fire: false });

export const shipAt = (x: number, y: number): Ship => ({
  x,
  y,
  vx: 0,
  vy: 0,
  angle: 3 * QUARTER_TURN,
  spin: 0,
  thrusting: false,
});

/** An empty field behind the title. */
export const createWorld = (
  settings: Settings,
  width = FIELD_WIDTH,
  height = FIELD_HEIGHT,
): World => ({
  settings,
  width,
  height,
  phase: 'title',
  random: createRandom(settings.seed),
  clock: 0,
  tick: 0,
  held: released(),
  tapped: released(),
  level: 1,
  toCome: 0,
  lives: LIVES,
  score: 0,
  multiplier: 1,
  streak: 0,
  bannerTicks: 0,
  waveTicks: 0,
  pickupTicks: FIRST_PICKUP_TICKS,
  reloadTicks: 0,
  shieldTicks: 0,
  deadTicks: 0,
  ship: shipAt(width / 2, height / 2),
  upgrades: [],
  rocks: [],
  warnings: [],
  shots: [],
  pickups: [],
  events: [],
  lastRockId: 0,
  lastEventId: 0,
});

export function report(world: World, happening: DebrisHappening) {
  world.events.push({ id: ++world.lastEventId, tick: world.tick, ...happening });
}

export const pointOf = ({ x, y }: DebrisPoint) => ({ x, y });

/** A random number from `-reach` to `reach`. */
export const scatter = (world: World, reach: number) =>
  (2 * nextFraction(world.random) - 1) * reach;

/** The shortest way, which may be across the wrap. */
export const distance = (field: Field, from: DebrisPoint, to: DebrisPoint) =>
  length(shortest(to.x - from.x, field.width), shortest(to.y - from.y, field.height));

export function move(field: Field, body: Body) {
  body.x = wrap(body.x + body.vx, field.width);
  body.y = wrap(body.y + body.vy, field.height);
}

export const hasTimeLeft = (item: { ticksLeft: number }) => item.ticksLeft > 0;
