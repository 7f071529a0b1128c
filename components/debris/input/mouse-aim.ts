import { SHIELD_RADIUS } from '../../../channels/debris-shapes.js';
import { shareOfField } from '../screen-geometry.js';
import type { FullState } from '../state.js';

/** About a tick of turning, in radians, so that the nose settles and does not swing to and fro. */
const NEAR_ENOUGH = 0.05;

/** The way to turn the ship so that it faces the mouse. */
export function turnToward({ ship, field }: FullState, mouse: MouseEvent, root: ParentNode) {
  const share = shareOfField(root, mouse);
  const x = share.x * field.width - ship.x;
  const y = share.y * field.height - ship.y;
  const bearing = Math.atan2(y, x) - ship.angle;
  const side = Math.sin(bearing);
  const isFacing = Math.abs(side) < NEAR_ENOUGH && Math.cos(bearing) > 0;
  return !isFacing && Math.hypot(x, y) > SHIELD_RADIUS && (side < 0 ? 'left' : 'right');
}
