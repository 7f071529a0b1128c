import { FIELD_WIDTH, SHIELD_RADIUS } from '../../../channels/debris-shapes.js';
import type { DebrisShip } from '../../../channels/debris.js';

/** About a tick of turning, in radians, so that the nose settles and does not swing to and fro. */
const NEAR_ENOUGH = 0.05;

/** The way to turn the ship so that it faces the mouse. */
export function turnToward(ship: DebrisShip, mouse: MouseEvent, field: Element) {
  const { left, top, width } = field.getBoundingClientRect();
  const x = ((mouse.clientX - left) * FIELD_WIDTH) / width - ship.x;
  const y = ((mouse.clientY - top) * FIELD_WIDTH) / width - ship.y;
  const bearing = Math.atan2(y, x) - ship.angle;
  const side = Math.sin(bearing);
  const isFacing = Math.abs(side) < NEAR_ENOUGH && Math.cos(bearing) > 0;
  return !isFacing && Math.hypot(x, y) > SHIELD_RADIUS && (side < 0 ? 'left' : 'right');
}
