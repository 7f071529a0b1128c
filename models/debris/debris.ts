import * as v from 'valibot';
import { fieldOfAspect } from '../../channels/debris-shapes.js';
import type { DebrisOptions, DebrisPhase, DebrisResult } from '../../channels/debris.js';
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
import { CHOICE, describe, OPTIONS, optionsOfRun, scoreKey, team } from './options.js';
import { ghosts, momentOf, type GhostMoment } from './race.js';
import { choose, createClock, halt, hold, isInProgress, reset, resize } from './run.js';
import { choiceMemo, controls, openWorld, writeWorld } from './save.js';
import { entrant, join, noSeat, ONLINE, peopleOf, seat, standIn } from './team.js';
import { viewOf } from './view.js';
import { createWorld, seatOf, type World } from './world.js';

const INTENTS = {
  controls: { seat: v.optional(seat), ...controls.entries },
  choose: { ...CHOICE, players: v.nullish(team) },
  'stand-in': { seat, away: v.boolean() },
  join: { seat, player: entrant },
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
    case 'controls': {
      const player = world.players[intent.seat ?? 0];
      return player && !player.member?.bot ? hold(world, player, intent) : noSeat(intent.seat ?? 0);
    }
    case 'stand-in':
      return refusedUnless('playing', 'paused') || standIn(world, intent.seat, intent.away);
    case 'join':
      return refusedUnless('playing', 'paused') || join(world, intent.seat, intent.player);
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
  const noting = defineLeanGame({ ...RULES, clock: createClock(note) });
  const verdict = verifyWith([noting], replay);
  if (!verdict.ok) return verdict;
  const settings = { ...v.parse(v.object(OPTIONS), verdict.options), seed: verdict.options.seed };
  // Whoever races a team's run takes its first seat, and the pilot the others.
  settings.players &&= settings.players.map(({ name, bot = 'normal' }, seat) =>
    seat ? { name, bot } : { name },
  );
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
function open(save: object): World {
  const { rival, ...world } = openWorld(save);
  const traced = rival && trace(rival.replay);
  return traced?.ok ? { ...world, rival: traced.rival } : world;
}

function resultOf({ phase, score, level, players }: World): DebrisResult | null {
  if (phase !== 'won' && phase !== 'lost') return null;
  const won = phase === 'won';
  const shares = players.flatMap(({ member }) => member?.share ?? []);
  const ofTeam = shares.length > 0 && { shares, winners: won ? [...shares.keys()] : [] };
  return { game: 'debris', score, won, level, ...ofTeam };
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
  save: { write: writeWorld, open },
  clock: createClock(),
  result: resultOf,
  moves: ['controls'],
  seats: (world) => peopleOf(world).flatMap(({ member }) => member?.seat ?? []),
  online: ONLINE,
  score: (world) => (isInProgress(world) ? world.score : null),
  scoreKey,
  unwatched: (world) => world.phase === 'playing' && halt(world, 'paused'),
  replay: {
    race: true,
    isOnTitle: ({ phase }) => phase === 'title',
    opening: (world) => [
      ...peopleOf(world).map((player) => ({
        type: 'controls' as const,
        ...seatOf(player),
        ...player.held,
      })),
      { type: 'start' },
    ],
    omits({ players }, intent) {
      if (intent.type !== 'controls') return intent.type === 'resize';
      const held = players[intent.seat ?? 0]?.held;
      return (
        intent.turn === held?.turn && intent.thrust === held.thrust && intent.fire === held.fire
      );
    },
  },
  storage: { isUnfinished: isInProgress, preferences: choiceMemo, describe },
};

export const debris = defineLeanGame(RULES);

/** A model that plays on from this world, unchecked. */
export const modelOf = (world: World) => defineLeanGame({ ...RULES, setup: () => world }).create();

/** A game of Space Debris, on its title screen. Throws on a bad option, naming it. */
export const createDebris = (options?: DebrisOptions): DefinedModel<'debris'> =>
  debris.create(options);
