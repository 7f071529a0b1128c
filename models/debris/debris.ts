import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../channels/debris-shapes.js';
import type { DebrisControls, DebrisOptions, DebrisPhase } from '../../channels/debris.js';
import {
  createRandom,
  defineGame,
  wrongPhase,
  type BeginGame,
  type IntentOf,
  type DefinedModel,
  type Rules,
} from '../../kit/rules.js';
import { beginLevel } from './levels.js';
import { steer } from './pilot.js';
import { controls, level, openWorld } from './save.js';
import { tick } from './tick.js';
import { MAX_LEVELS } from './tuning.js';
import { isDemonstration, viewOf } from './view.js';
import { createWorld, released, type World } from './world.js';

const OPTIONS = {
  levels: v.optional(level, MAX_LEVELS),
  attract: v.optional(v.boolean(), false),
};

const INTENTS = { controls: controls.entries, start: {}, pause: {}, resume: {}, quit: {} };

const isInProgress = ({ phase }: World) => phase === 'playing' || phase === 'paused';

const isRunning = (world: World) => world.phase === 'playing' || isDemonstration(world);

/** Clears the field for a new game, or for the title. */
function reset(
  world: World,
  phase: 'title' | 'playing',
  random = createRandom(world.settings.seed),
) {
  // A key that is down as the game starts counts.
  const held = phase === 'playing' ? world.held : released();
  const { lastEventId } = world;
  Object.assign(world, createWorld(world.settings), { phase, random, held, lastEventId });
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

function hold(world: World, { thrust, fire, ...given }: DebrisControls) {
  const { held, tapped } = world;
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

function apply(world: World, intent: IntentOf<typeof INTENTS>, begin: BeginGame) {
  const refusedUnless = (...phases: DebrisPhase[]) =>
    !phases.includes(world.phase) && wrongPhase(intent, world.phase);
  switch (intent.type) {
    case 'controls':
      return hold(world, intent);
    case 'start':
      return (
        refusedUnless('title', 'won', 'lost') || reset(world, 'playing', begin(world.settings))
      );
    case 'pause':
      return refusedUnless('playing') || halt(world, 'paused');
    case 'resume':
      return refusedUnless('paused') || resume(world);
    case 'quit':
      return refusedUnless('playing', 'paused', 'won', 'lost') || reset(world, 'title');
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

export const RULES: Rules<'debris', World, typeof OPTIONS, typeof INTENTS> = {
  name: 'debris',
  options: OPTIONS,
  intents: INTENTS,
  setup(settings) {
    const world = createWorld(settings);
    reset(world, 'title');
    return world;
  },
  apply,
  view: viewOf,
  save: { write: (world) => ({ world }), open: openWorld },
  clock: {
    advance,
    wakeInMs: (world) =>
      isRunning(world) ? Math.ceil((1000 - world.clock) / TICKS_PER_SECOND) : null,
  },
  result: ({ phase, score, level }) =>
    phase === 'won' || phase === 'lost'
      ? { game: 'debris', score, won: phase === 'won', level }
      : null,
  score: (world) => (isInProgress(world) ? world.score : null),
  scoreKey: (world) => `levels-${world.settings.levels}`,
  unwatched: (world) => world.phase === 'playing' && halt(world, 'paused'),
  replay: {
    opening: ({ held }) => [{ type: 'controls', ...held }, { type: 'start' }],
    omits: ({ held }, intent) =>
      intent.type === 'controls' &&
      intent.turn === held.turn &&
      intent.thrust === held.thrust &&
      intent.fire === held.fire,
  },
  storage: { isUnfinished: isInProgress },
};

export const debris = defineGame(RULES);

/** A model that plays on from this world, unchecked. */
export const modelOf = (world: World) => defineGame({ ...RULES, setup: () => world }).create();

/** A game of Space Debris, on its title screen. Throws on a bad option, naming it. */
export const createDebris = (options?: DebrisOptions): DefinedModel<'debris'> =>
  debris.create(options);
