import * as v from 'valibot';
import { DEBRIS_LIMITS, fieldOfAspect, STANDARD_FIELD } from '../../channels/debris-shapes.js';
import type { DebrisEvent } from '../../channels/debris.js';
import {
  impossibleSave,
  listOf,
  numberBetween,
  parseSave,
  randomSchema,
  seedSchema,
  wholeNumber,
  type StorageRules,
} from '../../kit/rules.js';
import { FULL_TURN } from './geometry.js';
import { EDGES, KINDS, rocksLeft } from './levels.js';
import { CHOICE, OPTIONS, team } from './options.js';
import {
  ENDLESS,
  LAPSE_ABOVE,
  LIVES,
  MARGIN,
  MAX_LIST,
  MAX_MULTIPLIER,
  ROCKS,
  rocksToRaise,
} from './tuning.js';
import { reset } from './run.js';
import { seat } from './team.js';
import { UPGRADES } from './upgrades.js';
import { hasLives, isEndless, teamOf, type Player, type Settings, type World } from './world.js';

// The limits are wider than today's tuning needs, so that a save outlives a change to it.
const speed = numberBetween(-20, 20);
const someOf = <Item extends v.GenericSchema>(item: Item) => listOf(item, 0, MAX_LIST);
const countdown = wholeNumber(0, 3600);
const ticksLeft = wholeNumber(1, 3600);

const count = wholeNumber();
const kind = v.picklist(KINDS);
const radius = v.picklist(ROCKS.armoured.radii);
const gift = v.picklist([...UPGRADES, 'points']);
const multiplier = wholeNumber(1, MAX_MULTIPLIER);
const level = wholeNumber(1, ENDLESS.maxLevel);
export const controls = v.object({
  turn: v.picklist([-1, 0, 1]),
  thrust: v.boolean(),
  fire: v.boolean(),
});

const widest = fieldOfAspect(DEBRIS_LIMITS.aspect.max);
const tallest = fieldOfAspect(DEBRIS_LIMITS.aspect.min);
const point = {
  x: numberBetween(-MARGIN, widest.width + MARGIN),
  y: numberBetween(-MARGIN, tallest.height + MARGIN),
};
const body = { ...point, vx: speed, vy: speed };
const turning = { ...body, angle: numberBetween(0, FULL_TURN), spin: numberBetween(-1, 1) };

const blow = { rock: count, kind, radius, points: count, ...point };
const EVENT_FIELDS: Record<DebrisEvent['type'], v.ObjectEntries> = {
  level: { level },
  cleared: { level, points: count },
  multiplier: { multiplier },
  shot: point,
  shield: point,
  death: point,
  respawn: point,
  out: point,
  join: point,
  hit: blow,
  burst: blow,
  pickup: { gave: gift, points: count, ...point },
};
const type = v.picklist(Object.keys(EVENT_FIELDS));
const byType = new Map<unknown, v.GenericSchema>(
  Object.entries(EVENT_FIELDS).map(([name, own]) => [
    name,
    v.strictObject({ id: count, tick: count, seat: v.optional(seat), type, ...own }),
  ]),
);
// `v.variant` would add 0.4 kB to every page.
const event = v.lazy(
  (given) => byType.get((given as DebrisEvent | null)?.type) ?? v.object({ type }),
);

const settings = v.object({ seed: seedSchema, ...OPTIONS, daily: v.optional(v.literal(true)) });

const playerFields = {
  held: controls,
  tapped: controls,
  lives: wholeNumber(0, DEBRIS_LIMITS.lives.max),
  reloadTicks: countdown,
  shieldTicks: countdown,
  deadTicks: countdown,
  ship: v.strictObject({ ...turning, thrusting: v.boolean() }),
  upgrades: someOf(v.picklist(UPGRADES)),
};
const member = v.strictObject({
  seat,
  name: v.string(),
  bot: v.optional(v.picklist(Object.keys(LAPSE_ABOVE))),
  away: v.boolean(),
  share: count,
});

const worldFields = {
  settings,
  settingsAfterRace: v.optional(settings),
  rival: v.optional(v.strictObject({ replay: v.string() })),
  choice: v.optional(
    v.strictObject({ ...CHOICE, aspect: OPTIONS.aspect, players: v.nullish(team) }),
  ),
  width: wholeNumber(tallest.width, widest.width),
  height: wholeNumber(widest.height, tallest.height),
  phase: v.picklist(['title', 'playing', 'paused', 'won', 'lost']),
  random: randomSchema,
  clock: numberBetween(0, 1000),
  tick: count,
  level,
  toCome: wholeNumber(0, 2000),
  score: count,
  multiplier,
  streak: count,
  bannerTicks: countdown,
  waveTicks: countdown,
  pickupTicks: ticksLeft,
  rocks: someOf(
    v.strictObject({ id: count, kind, shape: count, radius, entering: v.boolean(), ...turning }),
  ),
  warnings: someOf(v.strictObject({ ...body, edge: v.picklist(EDGES), kind, radius, ticksLeft })),
  shots: someOf(
    v.strictObject({
      ...body,
      piercing: v.boolean(),
      ticksLeft,
      struck: someOf(count),
      seat: v.optional(seat),
    }),
  ),
  pickups: someOf(v.strictObject({ ...body, gives: gift, ticksLeft })),
  events: someOf(event),
  lastRockId: count,
  lastEventId: count,
};

/** A solo save has its one player's fields among those of the world. */
const soloSchema = v.pipe(
  v.strictObject({ ...worldFields, ...playerFields }),
  v.transform(
    ({ held, tapped, lives, reloadTicks, shieldTicks, deadTicks, ship, upgrades, ...world }) => ({
      ...world,
      players: [{ held, tapped, lives, reloadTicks, shieldTicks, deadTicks, ship, upgrades }],
    }),
  ),
);
const teamSchema = v.strictObject({
  ...worldFields,
  players: listOf(v.strictObject({ member, ...playerFields }), 1, DEBRIS_LIMITS.players.max),
});

const hasRepeats = (items: unknown[]) => new Set(items).size < items.length;

/** A longer replay would crowd the run itself out of a save. */
const MAX_RIVAL_LENGTH = 500_000;

export function writeWorld({ rival, players, ...world }: World) {
  const isRivalKept = rival && rival.replay.length <= MAX_RIVAL_LENGTH;
  const [first] = players;
  return {
    world: { ...world, ...(first!.member ? { players } : first), ...(isRivalKept && { rival }) },
  };
}

/** Checks a save, and gives its world. */
export function openWorld(save: { readonly world?: unknown }): World {
  const isTeam = 'players' in Object(save.world);
  const world = parseSave(v.object({ world: isTeam ? teamSchema : soloSchema }), save)
    .world as World;
  const { phase, width, height, players, rocks, warnings, shots, events, settings } = world;
  const lives = Math.max(...players.map((player) => player.lives));
  const isMisplaced = ({ member, lives, deadTicks }: Player, seat: number) =>
    (member?.seat ?? 0) !== seat || (isTeam && !lives && !deadTicks);
  const ids = rocks.map((rock) => rock.id);
  const faults = {
    'the field is not of the standard area':
      Math.abs(width * height - STANDARD_FIELD.width * STANDARD_FIELD.height) > width,
    'level is past levels': world.level > settings.levels && !isEndless(world),
    [`world.lives is ${lives}, more than the run began with`]: lives > (settings.lives ?? LIVES),
    'lives do not fit the phase': (phase === 'lost') === players.some(hasLives),
    'the players do not fit their seats':
      isTeam !== !!teamOf(world) ||
      players.some(isMisplaced) ||
      [...shots, ...events].some(({ seat = 0 }) => seat >= players.length),
    'it is won too soon': phase === 'won' && (rocksLeft(world) || world.level < settings.levels),
    'streak is past the multiplier': world.streak >= rocksToRaise(world.multiplier),
    'an upgrade is held twice': players.some(({ upgrades }) => hasRepeats(upgrades)),
    'there are too many rocks': rocks.length + warnings.length > MAX_LIST,
    'a warning is off the field': warnings.some(
      ({ x, y }) => x < 0 || x > width || y < 0 || y > height,
    ),
    'rock ids clash': hasRepeats(ids) || ids.some((id) => id > world.lastRockId),
    'a rock does not fit its kind':
      rocks.some((rock) => !ROCKS[rock.kind].shapes.includes(rock.shape)) ||
      [...rocks, ...warnings].some((rock) => !ROCKS[rock.kind].radii.includes(rock.radius)),
    'events are out of order': events.some(
      ({ id, tick }, index) =>
        world.lastEventId - id !== events.length - 1 - index ||
        tick > (events[index + 1] ?? world).tick,
    ),
  };
  for (const [cause, isFound] of Object.entries(faults)) if (isFound) throw impossibleSave(cause);
  lowerCounters(world);
  return world;
}

/** Play from here would take millions of years to reach 2^53, where counting stops being exact. */
const HIGH_COUNT = Number.MAX_SAFE_INTEGER / 2;

/** Renumbers what has counted too high to go on, so that the next save is valid too. */
function lowerCounters(world: World) {
  if (Math.max(world.tick, world.lastEventId, world.lastRockId) <= HIGH_COUNT) return;
  world.tick = world.lastEventId = world.lastRockId = 0;
  world.events = [];
  for (const rock of world.rocks) rock.id = ++world.lastRockId;
  for (const shot of world.shots) shot.struck = [];
}

const memoSchema = v.object({ version: v.literal(1), ...CHOICE, players: v.nullish(team) });

/** The title's choices, which outlive the page. */
export const choiceMemo: StorageRules<World, Settings>['preferences'] = {
  key: () => 'choice',
  write({ choice: { difficulty, endless, players } = {} }) {
    const chosen = { difficulty, endless, ...(players !== undefined && { players }) };
    return Object.values(chosen).some((value) => value !== undefined)
      ? { version: 1, ...chosen }
      : null;
  },
  open(value) {
    const { difficulty, endless, players } = parseSave(memoSchema, value);
    return (world) => {
      if (world.phase !== 'title') return;
      world.choice = { ...world.choice, difficulty, endless, ...(players && { players }) };
      if (players) reset(world, 'title');
    };
  },
};
