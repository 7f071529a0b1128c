import { TICKS_PER_SECOND } from '../../channels/debris-shapes.js';
import type { DebrisOptions, DebrisPhase } from '../../channels/debris.js';
import type { Model } from '../../channels/model.js';
import type { Save } from '../../channels/protocol.js';
import { GameError } from '../shared/game-error.js';
import {
  createModel,
  unknownIntent,
  wrongPhase,
  type RawIntent,
  type Rules,
} from '../shared/model.js';
import { parseOptions } from '../shared/options.js';
import { flag, optional } from '../shared/parsers.js';
import { parseSeed } from '../shared/random.js';
import { beginLevel } from './levels.js';
import { steer } from './pilot.js';
import { controls, level, openWorld } from './save.js';
import { tick } from './tick.js';
import { MAX_LEVELS } from './tuning.js';
import { isDemonstration, viewOf } from './view.js';
import { createWorld, released, type World } from './world.js';

const OPTIONS = {
  seed: parseSeed,
  levels: optional(level, MAX_LEVELS),
  attract: optional(flag, false),
};

const isRunning = (world: World) => world.phase === 'playing' || isDemonstration(world);

/** Clears the field for a new game, or for the title. */
function reset(world: World, phase: 'title' | 'playing') {
  // A key that is down as the game starts counts.
  const held = phase === 'playing' ? world.held : released();
  const { lastEventId } = world;
  Object.assign(world, createWorld(world.settings), { phase, held, lastEventId });
  if (isRunning(world)) beginLevel(world, 1);
  return true;
}

/** Stops play, and lets go of the controls. */
function halt(world: World, phase: DebrisPhase) {
  world.phase = phase;
  world.held = released();
  world.tapped = released();
  return true;
}

function parseControls(intent: RawIntent) {
  try {
    return controls(intent);
  } catch {
    const message = '"controls" takes turn (-1, 0 or 1), thrust and fire (true or false).';
    throw new GameError('bad-intent', message);
  }
}

function hold(world: World, intent: RawIntent) {
  const { held, tapped } = world;
  const { thrust, fire, ...given } = parseControls(intent);
  // A page that negates a direction may send -0, which JSON would not keep.
  const turn = given.turn || 0;
  if (world.phase === 'playing') {
    if (turn && turn !== held.turn) tapped.turn = turn;
    tapped.thrust ||= thrust && !held.thrust;
    tapped.fire ||= fire && !held.fire;
  }
  world.held = { turn, thrust, fire };
  return false;
}

function apply(world: World, intent: RawIntent) {
  const refusedUnless = (...phases: DebrisPhase[]) =>
    !phases.includes(world.phase) && wrongPhase(intent, world.phase);
  switch (intent.type) {
    case 'controls':
      return hold(world, intent);
    case 'start':
      return refusedUnless('title', 'won', 'lost') || reset(world, 'playing');
    case 'pause':
      return refusedUnless('playing') || halt(world, 'paused');
    case 'resume':
      return refusedUnless('paused') || resume(world);
    case 'quit':
      return refusedUnless('playing', 'paused', 'won', 'lost') || reset(world, 'title');
    default:
      return unknownIntent(intent);
  }
}

function resume(world: World) {
  world.phase = 'playing';
  return true;
}

function advance(world: World, ms: number) {
  if (!isRunning(world)) return false;
  // In thousandths of a tick, whole milliseconds stay whole numbers.
  const time = world.clock + Math.min(ms * TICKS_PER_SECOND, Number.MAX_SAFE_INTEGER);
  for (let due = time; due >= 1000 && isRunning(world); due -= 1000) {
    if (isDemonstration(world)) {
      if (tick(world, steer(viewOf(world), 0))) reset(world, 'title');
    } else {
      const ending = tick(world, world.held);
      if (ending) halt(world, ending);
    }
  }
  world.clock = isRunning(world) ? time % 1000 : 0;
  return time >= 1000;
}

const rules: Rules<'debris', World> = {
  game: 'debris',
  apply,
  advance,
  wakeInMs: (world) =>
    isRunning(world) ? Math.ceil((1000 - world.clock) / TICKS_PER_SECOND) : null,
  view: viewOf,
  save: (world) => ({ world }),
  open: openWorld,
  result: ({ phase, score, level }) =>
    phase === 'won' || phase === 'lost'
      ? { game: 'debris', score, won: phase === 'won', level }
      : null,
  scoreKey: (world) => `levels-${world.settings.levels}`,
  unwatched: (world) => world.phase === 'playing' && halt(world, 'paused'),
};

/** A model that plays on from this world, unchecked. */
export const modelOf = (world: World): Model<'debris'> =>
  createModel(rules, { state: world, revision: 0 });

/** A game of Space Debris, on its title screen. Throws on a bad option, naming it. */
export function createDebris(options?: DebrisOptions): Model<'debris'> {
  const world = createWorld(parseOptions(OPTIONS, options));
  reset(world, 'title');
  return modelOf(world);
}

/** The game in a save that `readSave` has passed. Throws if no game could have led to it. */
export const openDebris = (save: Save<'debris'>): Model<'debris'> => modelOf(openWorld(save));
