import { STANDARD_FIELD } from '../../channels/debris-shapes.js';
import type {
  DebrisBody,
  DebrisChoice,
  DebrisControls,
  DebrisEntrant,
  DebrisEvent,
  DebrisFieldSize,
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
import { DIFFICULTY, FIRST_PICKUP_TICKS, LIVES, MAX_LIST, SHIP_SPACING } from './tuning.js';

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

/** What a player has only in a team. */
export interface Member extends DebrisEntrant {
  readonly seat: number;
  /** Whether the pilot is standing in. */
  away: boolean;
  /** Their part of the team's score. */
  share: number;
}

export interface Player {
  member?: Member;
  held: Controls;
  /** Presses that the ship has not yet acted on. */
  tapped: Controls;
  /** With none, `ship` is a pod. */
  lives: number;
  reloadTicks: number;
  shieldTicks: number;
  deadTicks: number;
  ship: Ship;
  /** In the order gained. */
  upgrades: DebrisUpgrade[];
}

/** The options in force. */
export interface Settings extends DebrisChoice {
  readonly players?: readonly DebrisEntrant[];
  readonly seed: string | null;
  readonly levels: number;
  readonly attract: boolean;
  readonly lives?: number;
  readonly fit?: boolean;
  readonly aspect?: number;
  readonly daily?: true;
}

/** What the player has chosen, and the shape of their view. It lasts from one game to the next. */
export interface Choice extends DebrisChoice {
  readonly players?: readonly DebrisEntrant[] | null;
  readonly aspect?: number;
}

/** The replay that is being raced, as JSON text. It is frozen, so that copies of a world share it. */
export interface Rival {
  readonly replay: string;
}

/** A whole game, as plain data. A field named `…Ticks` counts down to 0. */
export interface World extends DebrisFieldSize {
  settings: Settings;
  /** The page's, while `settings` are those of a race. */
  settingsAfterRace?: Settings;
  rival?: Rival;
  choice?: Choice;
  phase: DebrisPhase;
  random: Random;
  /** Thousandths of the next tick that have passed. */
  clock: number;
  tick: number;
  /** By seat. */
  players: Player[];
  level: number;
  /** The level's rocks that have had no warning yet. */
  toCome: number;
  score: number;
  multiplier: number;
  /** Rocks destroyed toward the next multiplier. */
  streak: number;
  bannerTicks: number;
  waveTicks: number;
  pickupTicks: number;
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

export const createPlayer = (
  settings: Settings,
  ship: Ship,
  seat: number,
  entrant?: DebrisEntrant,
): Player => ({
  ...(entrant && { member: { seat, ...entrant, away: false, share: 0 } }),
  held: released(),
  tapped: released(),
  lives: settings.lives ?? LIVES,
  reloadTicks: 0,
  shieldTicks: 0,
  deadTicks: 0,
  ship,
  upgrades: [],
});

/** An empty field behind the title. */
export const createWorld = (
  settings: Settings,
  width = STANDARD_FIELD.width,
  height = STANDARD_FIELD.height,
  team = settings.players,
): World => ({
  settings,
  width,
  height,
  phase: 'title',
  random: createRandom(settings.seed),
  clock: 0,
  tick: 0,
  players: (team ?? [undefined]).map((entrant, seat, { length }) => {
    const x = width / 2 + (seat - (length - 1) / 2) * SHIP_SPACING;
    return createPlayer(settings, shipAt(x, height / 2), seat, entrant);
  }),
  level: 1,
  toCome: 0,
  score: 0,
  multiplier: 1,
  streak: 0,
  bannerTicks: 0,
  waveTicks: 0,
  pickupTicks: FIRST_PICKUP_TICKS,
  rocks: [],
  warnings: [],
  shots: [],
  pickups: [],
  events: [],
  lastRockId: 0,
  lastEventId: 0,
});

export const CHOICES = ['difficulty', 'endless'] as const;

/** Whether the player may choose this. A daily game is the same for everyone. */
export const isOpen = ({ settings }: World, name: keyof Choice) =>
  settings[name] === undefined && !settings.daily;

const chosen = <Name extends keyof Choice>(world: World, name: Name) =>
  (isOpen(world, name) ? world.choice : world.settings)?.[name];

export const difficultyOf = (world: World) => chosen(world, 'difficulty') ?? 'normal';

/** Those who begin a run; undefined for a solo one. A race is flown by its replay's. */
export const teamOf = (world: World) =>
  (world.settingsAfterRace ? world.settings.players : chosen(world, 'players')) ?? undefined;

export const isAlive = (player: Player) => !player.deadTicks;

export const hasLives = (player: Player) => player.lives > 0;

export const traitsOf = (world: World) => DIFFICULTY[difficultyOf(world)];

export const isEndless = (world: World) => chosen(world, 'endless') ?? false;

/** Whether the page has left the shape of the field open. A seed means the same game everywhere. */
export const hasNoShape = ({ settings: { fit, aspect, seed, daily } }: World) =>
  fit === undefined && aspect === undefined && seed === null && !daily;

/** With `fit`, or once a view on a phone has given its shape to a field that had none. */
export const fitsBox = (world: World) =>
  hasNoShape(world)
    ? world.choice?.aspect !== undefined
    : !!world.settings.fit && !world.settings.daily;

/** The shape of the next game's field. Undefined for the standard one. */
export function nextAspect(world: World) {
  const { settings, choice } = world;
  if (settings.daily) return;
  return (fitsBox(world) ? choice?.aspect : undefined) ?? settings.aspect;
}

/** Whether one more rock can come. No game that began at its start gets near the limit. */
export const hasRoomForRock = ({ rocks, warnings }: World) =>
  rocks.length + warnings.length < MAX_LIST;

/** Says whose a shot or an event is, in a team. */
export const seatOf = (player?: Player) => player?.member && { seat: player.member.seat };

export function report(world: World, happening: DebrisHappening, by?: Player) {
  const event = { id: ++world.lastEventId, tick: world.tick, ...happening, ...seatOf(by) };
  const count = world.events.push(event);
  if (count > MAX_LIST) world.events.shift();
}

export const pointOf = ({ x, y }: DebrisPoint) => ({ x, y });

/** A random number from `-reach` to `reach`. */
export const scatter = (world: World, reach: number) =>
  (2 * nextFraction(world.random) - 1) * reach;

/** The shortest way, which may be across the wrap. */
export const distance = (field: DebrisFieldSize, from: DebrisPoint, to: DebrisPoint) =>
  length(shortest(to.x - from.x, field.width), shortest(to.y - from.y, field.height));

/** The player whose ship is nearest, of those in flight and within reach. */
export function nearestPlayer(world: World, to: DebrisPoint, reach = Infinity) {
  let nearest: Player | undefined;
  for (const player of world.players) {
    const gap = distance(world, player.ship, to);
    if (player.deadTicks || gap > reach) continue;
    nearest = player;
    reach = gap;
  }
  return nearest;
}

export function move(field: DebrisFieldSize, body: Body) {
  body.x = wrap(body.x + body.vx, field.width);
  body.y = wrap(body.y + body.vy, field.height);
}

export const hasTimeLeft = (item: { ticksLeft: number }) => item.ticksLeft > 0;
