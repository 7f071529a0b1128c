import { createDebris, modelOf } from '../../../models/debris/debris.js';
import { createDebrisPilot } from '../../../models/debris/pilot.js';
import { addRock } from '../../../models/debris/rocks.js';
import { createWorld } from '../../../models/debris/world.js';

export const UP = 1.5 * Math.PI;
const NEVER = 1e6;

export const fixture = async (name) =>
  (await fetch(new URL(`../../fixtures/debris/${name}.json`, import.meta.url))).json();

export function started(options = {}) {
  const model = createDebris({ seed: 1, ...options });
  model.send({ type: 'start' });
  return model;
}

/**
 * A game in play that holds only what a test puts there: the ship is at the centre and points right,
 * rocks stand still unless given a speed, and nothing arrives. `team` has fields for each seat.
 */
export function scene({
  rocks = [],
  ship = {},
  levels = 10,
  seed = '1',
  team = undefined,
  ...fields
} = {}) {
  const players = team?.map((_, seat) => ({ name: `P${seat}` }));
  const world = createWorld({ seed, levels, attract: false, ...(players && { players }) });
  Object.assign(world, { phase: 'playing', toCome: 1, pickupTicks: NEVER });
  const [first] = world.players;
  for (const [name, value] of Object.entries(fields)) (name in first ? first : world)[name] = value;
  for (const [seat, { ship, ...own }] of (team ?? []).entries()) {
    Object.assign(world.players[seat], own);
    Object.assign(world.players[seat].ship, ship);
  }
  if (!('waveTicks' in fields)) {
    Object.defineProperty(world, 'waveTicks', { get: () => NEVER, set() {} });
  }
  Object.assign(first.ship, { angle: 0 }, ship);
  for (const given of rocks) {
    const rock = { y: 300, vx: 0, vy: 0, angle: 0, spin: 0, kind: 'plain', radius: 13, ...given };
    Object.assign(addRock(world, rock, false), rock);
  }
  return modelOf(world);
}

export const shot = (fields) => ({
  y: 300,
  vx: 11,
  vy: 0,
  piercing: false,
  ticksLeft: 30,
  struck: [],
  ...fields,
});

export const hold = (model, controls = {}) =>
  model.send({ type: 'controls', turn: 0, thrust: false, fire: false, ...controls });

export function tap(model, controls) {
  hold(model, controls);
  hold(model);
}

/** Runs tick by tick, until `isDone` or the game stops. Gives every view and every new event. */
export function run(model, ticks, { isDone = () => false, player = () => null } = {}) {
  const views = [];
  const events = [];
  let view = model.view();
  while (views.length < ticks && model.wakeInMs() !== null) {
    const intent = player(view);
    if (intent) model.send(intent);
    model.advance(model.wakeInMs());
    view = model.view();
    views.push(view);
    events.push(...view.events.filter((event) => event.tick === view.tick));
    if (isDone(view)) break;
  }
  return { view, views, events, of: (type) => events.filter((event) => event.type === type) };
}

export const fly = (model, ticks, isDone?) =>
  run(model, ticks, { isDone, player: createDebrisPilot({ seed: 1 }) });

const across = (a, b, size) => Math.min(Math.abs(a - b) % size, size - (Math.abs(a - b) % size));
export const gapBetween = (a, b) => Math.hypot(across(a.x, b.x, 800), across(a.y, b.y, 600));
export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
