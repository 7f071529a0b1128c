import { SHIELD_RADIUS, SHIP_OUTLINE } from '../../../channels/debris-shapes.js';
import type { DebrisShip, DebrisUpgrade } from '../../../channels/debris.js';
import type { Brush } from './brush.js';
import type { Color } from './palette.js';

/** From the bottom up. Each is also drawn in mirror image. */
const PARTS: readonly (readonly [path: string, color: Color, upgrade?: DebrisUpgrade])[] = [
  ['M-14 2h11v5h-11z', 'armoured', 'boosters'],
  ['M-3 4h13l3 2-3 1H-3z', 'armoured', 'twin'],
  ['M-6 7l7 7-13-2z', 'armoured', 'spread'],
  [`M${SHIP_OUTLINE.join(' ')}z`, 'ship'],
  ['M-11 11l11-4.5-8.5-1z', 'danger'],
  ['M8 0L0 3l-3-3 3-3z', 'shield'],
  ['M16 0L9 3V0z', 'shot', 'rapid'],
  ['M23 0L12 2V0z', 'upgrade', 'piercing'],
];

const FLAME = 'M0-4Q-8-6-22 0-8 6 0 4z';
const FADING_SHIELD_MS = 900;

export function drawShip(brush: Brush, ship: DebrisShip, flicker: number, size: number) {
  const { context } = brush;
  const has = (upgrade: DebrisUpgrade) => ship.upgrades.includes(upgrade);
  const angle = ship.angle + ship.spin * brush.lead;
  brush.wrap(ship, 50, (x, y) => {
    if (ship.thrusting) {
      const boosted = has('boosters');
      brush.place(x, y, angle, size);
      context.translate(-6, 0);
      context.scale((boosted ? 1.6 : 1.1) + flicker * 0.5, boosted ? 1.6 : 1.2);
      brush.fill(FLAME, boosted ? 'shield' : 'danger', 0.75);
      context.scale(0.65, 0.6);
      brush.fill(FLAME, boosted ? 'star' : 'shot');
    }
    brush.place(x, y, angle, size);
    if (ship.shieldMs || has('shield')) {
      const strength = has('shield') ? 1 : Math.min(1, ship.shieldMs / FADING_SHIELD_MS);
      brush.circle(SHIELD_RADIUS, 'shield', strength * (ship.shieldMs ? 0.3 : 0.1));
      brush.circle(SHIELD_RADIUS, 'shield', strength * 0.9, 1.5 * brush.zoom);
    }
    for (const [path, color, upgrade] of PARTS) {
      if (upgrade && !has(upgrade)) continue;
      brush.fill(path, color);
      context.scale(1, -1);
      brush.fill(path, color);
    }
  });
}
