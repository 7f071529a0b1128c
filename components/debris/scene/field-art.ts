import { PICKUP_RADIUS } from '../../../channels/debris-shapes.js';
import type { DebrisPickup, DebrisWarning } from '../../../channels/debris.js';
import type { Brush } from './brush.js';

const ARROW = 'M0-13L11 0H5v11H-5V0h-6z';
const CHEVRON = 'M8-14L22 0 8 14v-8l6-6-6-6z';

export function drawPickup(brush: Brush, pickup: DebrisPickup, ticks: number, pulse: number) {
  // Two and a half blinks a second.
  const alpha = pickup.blinking && ticks % 24 < 10 ? 0.2 : 1;
  brush.wrap(pickup, 0, (x, y) => {
    brush.place(x, y, 0, 1.1 + pulse * 0.12);
    if (!brush.isReduced) brush.circle(PICKUP_RADIUS + 5 + pulse * 2, 'upgrade', alpha * 0.1);
    brush.circle(PICKUP_RADIUS, 'upgrade', alpha * 0.18);
    brush.fill(ARROW, 'upgrade', alpha);
  });
}

/** A bar on the edge, which grows as wide as the rock, and an arrowhead that shows its heading. */
export function drawWarning(brush: Brush, warning: DebrisWarning, pulse: number) {
  const { x, y, vx, vy, edge, radius, progress } = warning;
  brush.place(x, y, edge === 'top' || edge === 'bottom' ? Math.PI / 2 : 0);
  brush.ink('danger', 0.9);
  brush.context.fillRect(-4, -radius * progress, 8, 2 * radius * progress);
  brush.place(x, y, Math.atan2(vy, vx), brush.zoom);
  brush.fill(CHEVRON, 'danger', 0.75 + pulse * 0.25);
}
