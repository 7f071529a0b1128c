// What intents and time do to a world.
import { clampAspect, fieldOfAspect } from '../../channels/debris-shapes.js';
import type { DebrisControls, DebrisPhase } from '../../channels/debris.js';
import { createRandom, everyTick } from '../../kit/rules.js';
import { beginLevel } from './levels.js';
import { tick } from './tick.js';
import { isDemonstration } from './view.js';
import {
  CHOICES,
  createWorld,
  fitsBox,
  hasNoShape,
  isOpen,
  nextAspect,
  released,
  teamOf,
  type Choice,
  type Player,
  type World,
} from './world.js';

export const isInProgress = ({ phase }: World) => phase === 'playing' || phase === 'paused';

const isRunning = (world: World) => world.phase === 'playing' || isDemonstration(world);

/** Clears the field for a new game, or for the title. */
export function reset(
  world: World,
  phase: 'title' | 'playing',
  random = createRandom(world.settings.seed),
) {
  const { lastEventId, players } = world;
  const { width, height } = fieldOfAspect(nextAspect(world));
  const fresh = createWorld(world.settings, width, height, teamOf(world));
  // A key that is down as the game starts counts.
  for (const [seat, player] of fresh.players.entries()) {
    if (phase === 'playing' && !player.member?.bot)
      player.held = players[seat]?.held ?? player.held;
  }
  Object.assign(world, fresh, { phase, random, lastEventId });
  if (isRunning(world)) beginLevel(world, 1);
  return true;
}

/** Stops play, and lets go of the controls. */
export function halt(world: World, phase: DebrisPhase) {
  world.phase = phase;
  for (const player of world.players) {
    player.held = released();
    player.tapped = released();
  }
  return true;
}

export function hold(world: World, player: Player, { thrust, fire, ...given }: DebrisControls) {
  const { held, tapped, member } = player;
  // A page that negates a direction may send -0, which JSON would not keep.
  const turn = given.turn || 0;
  if (world.phase === 'playing' && !member?.away) {
    if (turn && turn !== held.turn) tapped.turn = turn;
    tapped.thrust ||= thrust && !held.thrust;
    tapped.fire ||= fire && !held.fire;
  }
  player.held = { turn, thrust, fire };
  return false;
}

export function choose(world: World, choice: Choice) {
  const names = [...CHOICES, 'players' as const].filter((name) => choice[name] !== undefined);
  const fixed = names.find((name) => !isOpen(world, name));
  if (fixed) return { code: 'not-allowed' as const, message: `An option has fixed "${fixed}".` };
  for (const name of names) world.choice = { ...world.choice, [name]: choice[name] };
  return reset(world, 'title');
}

/** It is no move of the player's, so it does not count as a change. */
export function resize(world: World, boxAspect: number, phone = false) {
  const aspect = clampAspect(boxAspect);
  const mayFit = fitsBox(world) || (phone && hasNoShape(world));
  if (!mayFit || aspect === world.choice?.aspect) return false;
  world.choice = { ...world.choice, aspect };
  // The next tick shows it.
  if (isDemonstration(world)) reset(world, 'title');
  return false;
}

/** The game's clock. `ticked` is called after each tick of a run. */
export const createClock = (ticked?: (world: World) => void) =>
  everyTick((world: World) => {
    if (isDemonstration(world)) {
      if (tick(world)) reset(world, 'title');
    } else {
      const ending = tick(world);
      ticked?.(world);
      if (ending) halt(world, ending);
    }
  }, isRunning);
