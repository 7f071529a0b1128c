import { SHIELD_RADIUS, SHIP_OUTLINE } from '../../../channels/debris-shapes.js';
import type { DebrisShip, DebrisUpgrade } from '../../../channels/debris.js';
import type { Brush } from './brush.js';
import { cssOf, type Color, type Tint } from './palette.js';
import type { Mipmap } from './picture.js';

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

/** A player's colour takes the hull, and the red of the wings must not muddy it. */
const tinted = (color: Color, tint: Tint) =>
  color === 'ship' ? tint : color === 'danger' ? 'ship' : color;

const FLAME = 'M0-4Q-8-6-22 0-8 6 0 4z';
const FADING_SHIELD_MS = 900;
/** The longer side of a page's picture. Its corners stay within the shield. */
const PICTURE_SIDE = 36;
/** The side of a square round the hull with all its parts. */
const HULL_SIDE = 48;
/** A hull is painted this much finer than it is shown, so that it stays sharp as it turns. */
const OVERSAMPLING = 2;

/** Draws ships. A hull is painted once for each set of upgrades, and then only turned. */
export class ShipArt {
  readonly #brush: Brush;
  readonly #picture?: Mipmap;
  readonly #hulls = new Map<string, ImageBitmap>();

  constructor(brush: Brush, picture?: Mipmap) {
    this.#brush = brush;
    this.#picture = picture;
  }

  draw(ship: DebrisShip, { flicker = 0, size = 1, alpha = 1 }, tint?: Tint) {
    const brush = this.#brush;
    const { context } = brush;
    const angle = ship.angle + ship.spin * brush.lead;
    const hasShield = ship.upgrades.includes('shield');
    const hull = this.#hull(ship.upgrades, size, tint);
    brush.wrap(ship, 50, (x, y) => {
      if (ship.thrusting) {
        const isBoosted = ship.upgrades.includes('boosters');
        brush.place(x, y, angle, size);
        context.translate(this.#picture ? -12 : -6, 0);
        context.scale((isBoosted ? 1.6 : 1.1) + flicker * 0.5, isBoosted ? 1.6 : 1.2);
        brush.fill(FLAME, isBoosted ? 'shield' : 'danger', 0.75 * alpha);
        context.scale(0.65, 0.6);
        brush.fill(FLAME, isBoosted ? 'star' : 'shot', alpha);
      }
      brush.place(x, y, angle, size);
      if (ship.shieldMs || hasShield) {
        const strength = alpha * (hasShield ? 1 : Math.min(1, ship.shieldMs / FADING_SHIELD_MS));
        const glow = strength * (ship.shieldMs ? 0.3 : 0.1);
        if (ship.shieldMs || !brush.isReduced) brush.circle(SHIELD_RADIUS, 'shield', glow);
        brush.circle(SHIELD_RADIUS, 'shield', strength * 0.9, 1.5 * brush.zoom);
      }
      brush.image(hull, HULL_SIDE, alpha);
    });
  }

  release() {
    for (const hull of this.#hulls.values()) hull.close();
    this.#hulls.clear();
  }

  #hull(upgrades: readonly DebrisUpgrade[], size: number, tint?: Tint) {
    const key = `${size} ${this.#picture ? '' : `${tint} ${upgrades.join()}`}`;
    if (!this.#hulls.has(key)) this.#hulls.set(key, this.#paintHull(upgrades, size, tint));
    return this.#hulls.get(key)!;
  }

  #paintHull(upgrades: readonly DebrisUpgrade[], size: number, tint?: Tint) {
    const { scale, palette } = this.#brush;
    const side = Math.ceil(HULL_SIDE * scale * size * OVERSAMPLING);
    const canvas = new OffscreenCanvas(side, side);
    const context = canvas.getContext('2d')!;
    context.setTransform(side / HULL_SIDE, 0, 0, side / HULL_SIDE, side / 2, side / 2);
    if (this.#picture) {
      // The top of the picture is the nose.
      context.rotate(Math.PI / 2);
      this.#picture.draw(context, PICTURE_SIDE);
    } else {
      for (const [outline, color, upgrade] of PARTS) {
        if (upgrade && !upgrades.includes(upgrade)) continue;
        const path = new Path2D(outline);
        context.fillStyle = cssOf(palette, tint ? tinted(color, tint) : color);
        context.fill(path);
        context.scale(1, -1);
        context.fill(path);
      }
    }
    return canvas.transferToImageBitmap();
  }
}
