import type { DebrisEvent, DebrisFieldSize, DebrisPoint } from '../../../channels/debris.js';
import { FULL_TURN, type Brush } from './brush.js';
import type { Lettering } from './lettering.js';
import type { Color, Tint } from './palette.js';

type WordsColor = Extract<Color, 'star' | 'upgrade'>;

interface Effect extends DebrisPoint {
  /** A ring that grows, a chip that flies, or words that rise. */
  readonly look: 'ring' | 'chip' | 'words';
  readonly color: Color | Tint;
  /** How far it grows or flies. */
  readonly reach: number;
  readonly angle: number;
  readonly ms: number;
  readonly words?: string;
  ageMs: number;
}

/** In a team, the player whom an event is about. */
export interface Doer {
  /** Whether they are at this screen. */
  readonly isOwn?: boolean;
  readonly tint?: Tint;
}

const MAX_EFFECTS = 400;
const SHAKE_MS = 400;
const CHIP_SIZE = 3.4;

/** Explosions and floating points. Their randomness is their own, and never touches the game. */
export class Effects {
  /** With reduced motion, nothing flies or shakes. */
  reducesMotion = false;
  /** On a device that cannot keep up, fewer chips fly, and no rings. */
  isReduced = false;

  #effects: Effect[] = [];
  #shakeMs = 0;

  get isActive() {
    return this.#effects.length > 0;
  }

  /** In the field's units. */
  get shake() {
    return (Math.sin(this.#shakeMs / 14) * 9 * this.#shakeMs) / SHAKE_MS;
  }

  show(event: DebrisEvent, number: (value: number) => string, { isOwn = true, tint }: Doer = {}) {
    switch (event.type) {
      case 'hit':
        this.#explode(event, event.kind, 6, 45);
        return this.#explode(event, 'shot', 3, 30);
      case 'burst':
        this.#explode(event, event.kind, 14, 75);
        this.#explode(event, 'shot', 8, 60, true);
        return this.#add(event, 'words', 'star', 30, 900, `+${number(event.points)}`);
      case 'pickup':
        this.#explode(event, 'upgrade', 14, 90, true);
        return this.#add(event, 'words', 'upgrade', 30, 900, `+${number(event.points)}`);
      case 'death':
        if (isOwn && !this.reducesMotion) this.#shakeMs = SHAKE_MS;
        this.#explode(event, tint ?? 'ship', 16, 110);
        this.#explode(event, 'shot', 24, 140, true);
        return this.#explode(event, 'danger', 24, 220, true);
      case 'shield':
      case 'respawn':
      case 'join':
        return this.#explode(event, tint ?? 'shield', 12, 110, true);
      default:
      // The rest is heard, or told in words.
    }
  }

  /** Fireworks, for a win. */
  celebrate({ width, height }: DebrisFieldSize) {
    for (let rocket = 0; rocket < 9 && !this.reducesMotion; rocket++) {
      const at = {
        x: width * (rocket % 2 ? 0.14 : 0.86),
        y: height * (0.15 + Math.random() * 0.7),
      };
      const first = this.#effects.length;
      this.#explode(at, (['shot', 'upgrade', 'shield'] as const)[rocket % 3]!, 28, 150, true);
      for (const effect of this.#effects.slice(first)) effect.ageMs = -110 * rocket;
    }
  }

  clear() {
    this.#effects = [];
    this.#shakeMs = 0;
  }

  advance(ms: number) {
    this.#shakeMs = Math.max(0, this.#shakeMs - ms);
    this.#effects = this.#effects.filter((effect) => (effect.ageMs += ms) < effect.ms);
  }

  draw(brush: Brush, lettering: Record<WordsColor, Lettering>) {
    const { context, scale, zoom } = brush;
    for (const { look, x, y, color, reach, angle, ms, words, ageMs } of this.#effects) {
      if (ageMs < 0) continue;
      const left = 1 - ageMs / ms;
      const way = this.reducesMotion ? reach : reach * (1 - left ** 3);
      const alpha = Math.min(1, left * 2);
      const toX = x + Math.cos(angle) * way;
      if (look === 'chip') {
        // An upright box that narrows and widens seems to tumble, at a fraction of a shape's cost.
        const size = CHIP_SIZE * (0.4 + left) * zoom * scale;
        const tilt = 0.3 * Math.sin(angle + left * 18);
        const [width, height] = [Math.ceil(size * (0.7 + tilt)), Math.ceil(size * (0.7 - tilt))];
        brush.usePixels(alpha);
        brush.ink(color, alpha);
        context.fillRect(brush.pixelX(toX), brush.pixelY(y + Math.sin(angle) * way), width, height);
      } else if (look === 'ring') {
        brush.place(x, y);
        brush.circle(way, color, left * 0.7, 1 + left * left * 12);
      } else {
        // Each leans its own way, so that those of one place can all be read.
        lettering[color as WordsColor].write(words!, toX, y - way, alpha);
      }
    }
  }

  #explode(at: DebrisPoint, color: Color | Tint, chips: number, reach: number, hasRing = false) {
    if (hasRing && (!this.isReduced || this.reducesMotion))
      this.#add(at, 'ring', color, reach * 0.6, 250 + reach * 2);
    const count = this.isReduced ? chips / 3 : chips;
    for (let chip = 0; chip < count && !this.reducesMotion; chip++) {
      const share = 0.3 + Math.random() * 0.7;
      this.#add(at, 'chip', color, reach * share, 300 + reach * share * 4);
    }
  }

  #add(
    { x, y }: DebrisPoint,
    look: Effect['look'],
    color: Color | Tint,
    reach: number,
    ms: number,
    words?: string,
  ) {
    if (this.#effects.length >= MAX_EFFECTS) return;
    const angle = Math.random() * FULL_TURN;
    this.#effects.push({ x, y, look, color, reach, angle, ms, words, ageMs: 0 });
  }
}
