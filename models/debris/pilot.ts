import { STANDARD_FIELD } from '../../channels/debris-shapes.js';
import type {
  DebrisBody,
  DebrisControls,
  DebrisFieldSize,
  DebrisIntent,
  DebrisState,
  DebrisTurningBody,
} from '../../channels/debris.js';
import { createRandom, nextFraction, parseOptions, type Seed } from '../../kit/rules.js';
import { cos, FULL_TURN, length, shortest, sin } from './geometry.js';
import { LAPSE_ABOVE, RESCUE, SHOT_SPEED, SHOT_TICKS } from './tuning.js';
import { nearestPlayer, released, type Player, type World } from './world.js';

// Its hand sways and its attention lapses, so that it plays as a good person does.
const SWAY_ANGLE = 0.2;
/** How far ahead it sees a collision coming, and when it runs from one that it cannot shoot. */
const FORESIGHT_TICKS = 70;
const PANIC_TICKS = 22;
/** A rock that will pass within this of the ship's centre is a threat. */
const BERTH = 25;
/** It fetches an arrow when no rock is nearer than this, and never thrusts at a rock that is. */
const ROOM = 150;
const CHASE_BEYOND = 340;
const CRUISING_SPEED = 2.2;
/** A target dead ahead counts as this much nearer, and one behind as this much farther. */
const AHEAD_BIAS = 40;

/**
 * A computer player for Space Debris. It answers with `controls` while a game is being played, and
 * otherwise with null. The answer depends only on the seed and the view.
 */
export function createDebrisPilot(options?: {
  readonly seed?: Seed;
}): (view: DebrisState) => DebrisIntent | null {
  const { seed } = parseOptions({}, options);
  const sway = nextFraction(createRandom(seed)) * FULL_TURN;
  return (view) => {
    const { phase, field = STANDARD_FIELD, ship, seat } = view;
    if (phase !== 'playing') return null;
    const controls = steer(view, field, ship, sway, LAPSE_ABOVE.normal);
    return { type: 'controls', ...(seat != null && { seat }), ...controls };
  };
}

/** What flies a ship this tick: its player's hands, or the pilot's. */
export function controlsOf(world: World, player: Player): DebrisControls {
  const { member, ship } = player;
  if (world.phase !== 'title' && !member?.bot && !member?.away) return player.held;
  if (!player.lives) return seekHelp(world, ship);
  // Each seat sways in its own time, so that pilots do not fly as one.
  return steer(world, world, ship, 2 * (member?.seat ?? 0), LAPSE_ABOVE[member?.bot ?? 'normal']);
}

/** Flies a pod to the nearest ship. */
function seekHelp(world: World, pod: DebrisTurningBody): DebrisControls {
  const { x, y } = nearestPlayer(world, pod)?.ship ?? pod;
  const dx = shortest(x - pod.x, world.width);
  const dy = shortest(y - pod.y, world.height);
  const ahead = dx * cos(pod.angle) + dy * sin(pod.angle);
  const right = dy * cos(pod.angle) - dx * sin(pod.angle);
  const isLinedUp = Math.abs(right) < ahead / 3;
  return {
    turn: isLinedUp ? 0 : right < 0 ? -1 : 1,
    thrust: isLinedUp && ahead > RESCUE.reach,
    fire: false,
  };
}

/** What the pilot looks at, which a view and a world both have. */
interface Sight {
  readonly tick: number;
  readonly rocks: readonly (DebrisBody & { readonly radius: number })[];
  readonly warnings: Sight['rocks'];
  readonly pickups: readonly DebrisBody[];
}

/** Shoots what threatens the ship, else fetches an arrow, else hunts the handiest rock. */
function steer(
  view: Sight,
  field: DebrisFieldSize,
  ship: DebrisTurningBody,
  sway: number,
  lapseAbove: number,
): DebrisControls {
  const controls = released();
  if (sin(view.tick / 11 + sway) > lapseAbove) return controls;
  const facing = ship.angle + SWAY_ANGLE * sin(view.tick / 16 + sway);
  const c = cos(facing);
  const s = sin(facing);
  let leastCost = Infinity;
  let mustRun = false;
  let isBlocked = false;

  /** An arrow has radius 0. */
  const consider = (body: DebrisBody, radius: number) => {
    const x = shortest(body.x - ship.x, field.width);
    const y = shortest(body.y - ship.y, field.height);
    const range = length(x, y);
    // Where it will be when a shot gets there, as seen from the cockpit.
    const aimX = x + (body.vx * range) / SHOT_SPEED;
    const aimY = y + (body.vy * range) / SHOT_SPEED;
    const ahead = aimX * c + aimY * s;
    const right = aimY * c - aimX * s;
    const isLinedUp = ahead > 0 && Math.abs(right) < radius + range / 8;
    let cost = FORESIGHT_TICKS + (radius ? range - radius : ROOM);

    if (radius) {
      const vx = body.vx - ship.vx;
      const vy = body.vy - ship.vy;
      const ticks = -(x * vx + y * vy) / (vx * vx + vy * vy);
      const miss = length(x + vx * ticks, y + vy * ticks) - radius;
      if (ticks > 0 && ticks < FORESIGHT_TICKS && miss < BERTH) {
        cost = ticks;
        mustRun ||= ticks < PANIC_TICKS && ahead < range / 2;
      }
      isBlocked ||= ahead > 0 && ahead < radius + ROOM && Math.abs(right) < radius + 2 * BERTH;
      controls.fire ||= isLinedUp && range < SHOT_SPEED * SHOT_TICKS;
    }

    cost -= (AHEAD_BIAS * ahead) / range;
    if (cost < leastCost) {
      leastCost = cost;
      controls.turn = ahead > 0 && Math.abs(right) < range / 25 ? 0 : right < 0 ? -1 : 1;
      controls.thrust =
        isLinedUp &&
        (!radius || range > CHASE_BEYOND) &&
        ship.vx * c + ship.vy * s < CRUISING_SPEED;
    }
  };
  for (const rock of view.rocks) consider(rock, rock.radius);
  for (const warning of view.warnings) consider(warning, warning.radius);
  for (const pickup of view.pickups) consider(pickup, 0);
  controls.thrust = !isBlocked && (controls.thrust || mustRun);
  return controls;
}
