import * as v from 'valibot';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../channels/debris-shapes.js';
import type { DebrisEvent } from '../../channels/debris.js';
import {
  impossibleSave,
  listOf,
  numberBetween,
  parseSave,
  randomSchema,
  seedSchema,
  wholeNumber,
} from '../../kit/rules.js';
import { FULL_TURN } from './geometry.js';
import { EDGES, KINDS, rocksLeft } from './levels.js';
import { LIVES, MAX_LEVELS, MAX_MULTIPLIER, ROCKS, rocksToRaise } from './tuning.js';
import { UPGRADES } from './upgrades.js';
import type { World } from './world.js';

// The limits are wider than today's tuning needs, so that a save outlives a change to it.
const MARGIN = 200;
const speed = numberBetween(-20, 20);
const someOf = <Item extends v.GenericSchema>(item: Item) => listOf(item, 0, 500);
const countdown = wholeNumber(0, 3600);
const ticksLeft = wholeNumber(1, 3600);

const count = wholeNumber();
const kind = v.picklist(KINDS);
const radius = v.picklist(ROCKS.armoured.radii);
const gift = v.picklist([...UPGRADES, 'points']);
const multiplier = wholeNumber(1, MAX_MULTIPLIER);
export const level = wholeNumber(1, MAX_LEVELS);
export const controls = v.object({
  turn: v.picklist([-1, 0, 1]),
  thrust: v.boolean(),
  fire: v.boolean(),
});

const point = {
  x: numberBetween(-MARGIN, FIELD_WIDTH + MARGIN),
  y: numberBetween(-MARGIN, FIELD_HEIGHT + MARGIN),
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
  hit: blow,
  burst: blow,
  pickup: { gave: gift, points: count, ...point },
};
const event = v.variant(
  'type',
  Object.entries(EVENT_FIELDS).map(([type, own]) =>
    v.strictObject({ id: count, tick: count, type: v.literal(type), ...own }),
  ),
);

const worldSchema = v.strictObject({
  settings: v.object({ seed: seedSchema, levels: level, attract: v.boolean() }),
  width: v.picklist([FIELD_WIDTH]),
  height: v.picklist([FIELD_HEIGHT]),
  phase: v.picklist(['title', 'playing', 'paused', 'won', 'lost']),
  random: randomSchema,
  clock: numberBetween(0, 1000),
  tick: count,
  held: controls,
  tapped: controls,
  level,
  toCome: wholeNumber(0, 500),
  lives: wholeNumber(0, LIVES),
  score: count,
  multiplier,
  streak: count,
  bannerTicks: countdown,
  waveTicks: countdown,
  pickupTicks: ticksLeft,
  reloadTicks: countdown,
  shieldTicks: countdown,
  deadTicks: countdown,
  ship: v.strictObject({ ...turning, thrusting: v.boolean() }),
  upgrades: someOf(v.picklist(UPGRADES)),
  rocks: someOf(
    v.strictObject({ id: count, kind, shape: count, radius, entering: v.boolean(), ...turning }),
  ),
  warnings: someOf(v.strictObject({ ...body, edge: v.picklist(EDGES), kind, radius, ticksLeft })),
  shots: someOf(
    v.strictObject({ ...body, piercing: v.boolean(), ticksLeft, struck: someOf(count) }),
  ),
  pickups: someOf(v.strictObject({ ...body, gives: gift, ticksLeft })),
  events: someOf(event),
  lastRockId: count,
  lastEventId: count,
});

const hasRepeats = (items: unknown[]) => new Set(items).size < items.length;

/** Checks a save, and gives its world. */
export function openWorld(save: unknown): World {
  const world = parseSave(v.object({ world: worldSchema }), save).world as World;
  const { phase, rocks, events, settings } = world;
  const ids = rocks.map((rock) => rock.id);
  const faults = {
    'level is past levels': world.level > settings.levels,
    'lives do not fit the phase': (phase === 'lost') !== !world.lives,
    'it is won too soon': phase === 'won' && (rocksLeft(world) || world.level < settings.levels),
    'streak is past the multiplier': world.streak >= rocksToRaise(world.multiplier),
    'an upgrade is held twice': hasRepeats(world.upgrades),
    'rock ids clash': hasRepeats(ids) || ids.some((id) => id > world.lastRockId),
    'a rock does not fit its kind':
      rocks.some((rock) => !ROCKS[rock.kind].shapes.includes(rock.shape)) ||
      [...rocks, ...world.warnings].some((rock) => !ROCKS[rock.kind].radii.includes(rock.radius)),
    'events are out of order': events.some(
      ({ id, tick }, index) =>
        id + events.length - 1 - index !== world.lastEventId || tick > world.tick,
    ),
  };
  for (const [cause, isFound] of Object.entries(faults)) if (isFound) throw impossibleSave(cause);
  return world;
}
