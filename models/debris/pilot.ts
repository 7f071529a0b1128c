import { FIELD_HEIGHT, FIELD_WIDTH } from '../../channels/debris-shapes.js';
import type {
  DebrisBody,
  DebrisControls,
  DebrisIntent,
  DebrisState,
} from '../../channels/debris.js';
import type { Seed } from '../../channels/protocol.js';
import { parseOptions } from '../shared/options.js';
import { createRandom, nextFraction, seedOption } from '../shared/random.js';
import { cos, FULL_TURN, length, shortest, sin } from './geometry.js';
import { SHOT_SPEED, SHOT_TICKS } from './tuning.js';

/** How far ahead it sees a collision coming, and when it gives up shooting and runs. */
const FORESIGHT_TICKS = 70;
const PANIC_TICKS = 22;
/** Its hand sways, so that it plays as a good person does and not as a machine. */
const SWAY_ANGLE = 0.1;
const CRUISING_SPEED = 2.2;

/**
 * A computer player for Space Debris. It answers with `controls` while a game is being played, and
 * otherwise with null. The answer depends only on the seed and the view.
 */
export function createDebrisPilot(options?: {
  readonly seed?: Seed;
}): (view: DebrisState) => DebrisIntent | null {
  const { seed } = parseOptions({ seed: seedOption }, options);
  const sway = nextFraction(createRandom(seed)) * FULL_TURN;
  return (view) => (view.phase === 'playing' ? { type: 'controls', ...steer(view, sway) } : null);
}

/** Shoots what threatens the ship, else fetches an arrow, else hunts the handiest rock. */
export function steer(view: DebrisState, sway: number): DebrisControls {
  const { ship } = view;
  const facing = ship.angle + SWAY_ANGLE * sin(view.tick / 16 + sway);
  const c = cos(facing);
  const s = sin(facing);
  const controls = { turn: 0 as DebrisControls['turn'], thrust: false, fire: false };
  let leastCost = Infinity;
  let mustRun = false;

  const consider = (body: DebrisBody, radius: number) => {
    const x = shortest(body.x - ship.x, FIELD_WIDTH);
    const y = shortest(body.y - ship.y, FIELD_HEIGHT);
    const range = length(x, y);
    const vx = body.vx - ship.vx;
    const vy = body.vy - ship.vy;
    const nearestIn = -(x * vx + y * vy) / (vx * vx + vy * vy);
    const threatens =
      radius > 0 &&
      nearestIn > 0 &&
      nearestIn < FORESIGHT_TICKS &&
      length(x + vx * nearestIn, y + vy * nearestIn) < radius + 25;
    // Where it will be when a shot gets there, as seen from the cockpit.
    const aimX = x + (body.vx * range) / SHOT_SPEED;
    const aimY = y + (body.vy * range) / SHOT_SPEED;
    const ahead = aimX * c + aimY * s;
    const right = aimY * c - aimX * s;
    const isLinedUp = ahead > 0 && Math.abs(right) < radius + range / 8;
    if (radius && isLinedUp && range < SHOT_SPEED * SHOT_TICKS) controls.fire = true;
    if (threatens && nearestIn < PANIC_TICKS && ahead < range / 2) mustRun = true;

    const cost = (threatens ? nearestIn : radius ? 300 + range : 250) - (ahead / range) * 40;
    if (cost < leastCost) {
      leastCost = cost;
      controls.turn = ahead > 0 && Math.abs(right) < range / 25 ? 0 : right < 0 ? -1 : 1;
      controls.thrust =
        isLinedUp && (!radius || range > 280) && ship.vx * c + ship.vy * s < CRUISING_SPEED;
    }
  };
  for (const rock of view.rocks) consider(rock, rock.radius);
  for (const warning of view.warnings) consider(warning, warning.radius);
  for (const pickup of view.pickups) consider(pickup, 0);
  controls.thrust ||= mustRun;
  return controls;
}
