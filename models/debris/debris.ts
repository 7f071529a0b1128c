import * as v from 'valibot';
import { fieldOfAspect, TICKS_PER_SECOND } from '../../channels/debris-shapes.js';
import type { DebrisOptions, DebrisPhase } from '../../channels/debris.js';
import {
  defineLeanGame,
  numberBetween,
  verifyWith,
  wrongPhase,
  type BeginGame,
  type DefinedModel,
  type IntentOf,
  type Rules,
} from '../../kit/rules.js';
import { CHOICE, describe, OPTIONS, optionsOfRun, scoreKey } from './options.js';
import { ghosts, momentOf, type GhostMoment } from './race.js';
import { advance, choose, halt, hold, isInProgress, isRunning, reset, resize } from './run.js';
import { choiceMemo, controls, openWorld, writeWorld } from './save.js';
import { viewOf } from './view.js';
import { createWorld, type World } from './world.js';

const INTENTS = {
  controls: controls.entries,
  choose: CHOICE,
  resize: { aspect: numberBetween(0, Infinity), phone: v.optional(v.boolean()) },
  start: {},
  race: { replay: v.unknown() },
  pause: {},
  resume: {},
  quit: {},
};

function apply(world: World, intent: IntentOf<typeof INTENTS>, begin: BeginGame) {
  const refusedUnless = (...phases: DebrisPhase[]) =>
    !phases.includes(world.phase) && wrongPhase(intent, world.phase);
  switch (intent.type) {
    case 'controls':
      return hold(world, intent);
    case 'choose':
      return refusedUnless('title') || choose(world, intent);
    case 'resize':
      return resize(world, intent.aspect, intent.phone);
    case 'start':
      return refusedUnless('title', 'won', 'lost') || start(world, begin);
    case 'race':
      return refusedUnless('title', 'won', 'lost') || race(world, intent.replay, begin);
    case 'pause':
      return refusedUnless('playing') || halt(world, 'paused');
    case 'resume':
      return refusedUnless('paused') || resume(world);
    case 'quit':
      return refusedUnless('playing', 'paused', 'won', 'lost') || quit(world);
  }
}

const start = (world: World, begin: BeginGame) =>
  reset(world, 'playing', begin(optionsOfRun(world)));

function resume(world: World) {
  world.phase = 'playing';
  return true;
}

function quit(world: World) {
  world.settings = world.settingsAfterRace ?? world.settings;
  delete world.settingsAfterRace;
  delete world.rival;
  return reset(world, 'title');
}

/** Plays a replay through, noting where its ship goes. */
function trace(replay: unknown) {
  const ghost: GhostMoment[] = [];
  function note(played: World) {
    // An edited replay may hold a run that was quit before the one that counts.
    ghost.length = played.tick;
    ghost.push(momentOf(played));
  }
  const noting = defineLeanGame({
    ...RULES,
    clock: { advance: (played, ms) => advance(played, ms, note), wakeInMs },
  });
  const verdict = verifyWith([noting], replay);
  if (!verdict.ok) return verdict;
  const settings = { ...v.parse(v.object(OPTIONS), verdict.options), seed: verdict.options.seed };
  const { width, height } = fieldOfAspect(settings.aspect);
  ghost[0] = momentOf(createWorld(settings, width, height));
  const text = typeof replay === 'string' ? replay : JSON.stringify(replay);
  const rival = Object.freeze({ replay: text });
  ghosts.set(rival, ghost);
  return { ok: true as const, settings, rival };
}

/** Starts the replay's run again, beside its ghost. */
function race(world: World, replay: unknown, begin: BeginGame) {
  const traced = trace(replay);
  if (!traced.ok) return { code: 'bad-intent' as const, message: traced.error.message };
  world.settingsAfterRace ??= world.settings;
  world.settings = traced.settings;
  world.rival = traced.rival;
  return start(world, begin);
}

/** A race is worth having back even without its ghost. */
function open(save: unknown): World {
  const { rival, ...world } = openWorld(save);
  const traced = rival && trace(rival.replay);
  return traced?.ok ? { ...world, rival: traced.rival } : world;
}

const wakeInMs = (world: World) =>
  isRunning(world) ? Math.ceil((1000 - world.clock) / TICKS_PER_SECOND) : null;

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
  save: { write: writeWorld, open },
  clock: { advance, wakeInMs },
  result: ({ phase, score, level }) =>
    phase === 'won' || phase === 'lost'
      ? { game: 'debris', score, won: phase === 'won', level }
      : null,
  score: (world) => (isInProgress(world) ? world.score : null),
  scoreKey,
  unwatched: (world) => world.phase === 'playing' && halt(world, 'paused'),
  replay: {
    race: true,
    opening: ({ held }) => [{ type: 'controls', ...held }, { type: 'start' }],
    omits: ({ held }, intent) =>
      intent.type === 'resize' ||
      (intent.type === 'controls' &&
        intent.turn === held.turn &&
        intent.thrust === held.thrust &&
        intent.fire === held.fire),
  },
  storage: { isUnfinished: isInProgress, memo: choiceMemo, describe },
};

export const debris = defineLeanGame(RULES);

/** A model that plays on from this world, unchecked. */
export const modelOf = (world: World) => defineLeanGame({ ...RULES, setup: () => world }).create();

/** A game of Space Debris, on its title screen. Throws on a bad option, naming it. */
export const createDebris = (options?: DebrisOptions): DefinedModel<'debris'> =>
  debris.create(options);
