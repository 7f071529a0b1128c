import type { DebrisRace } from '../../../channels/debris.js';
import type { FullState } from '../state.js';
import type { Brush } from './brush.js';
import type { Effects } from './effects.js';
import { drawPickup, drawWarning } from './field-art.js';
import { Lettering } from './lettering.js';
import { Mipmap } from './picture.js';
import { RockSprites } from './rock-sprites.js';
import { ShipArt } from './ship-art.js';
import { ShotArt } from './shot-art.js';
import { drawStars } from './stars.js';

/** A page's own art. */
export interface Pictures {
  readonly ship?: HTMLImageElement;
  readonly rock?: HTMLImageElement;
}

/** Draws a team's shots and ships, in place of the plain ones. */
export interface TeamArt {
  draw(brush: Brush, ships: ShipArt, state: FullState, flicker: number): void;
  release(): void;
}

const POSTER_SHIP_SIZE = 2.4;
const GHOST_ALPHA = 0.4;

/** Paints states on a canvas of one size, in one theme. */
export class Painter {
  readonly brush: Brush;
  readonly #rocks: RockSprites;
  readonly #ships: ShipArt;
  readonly #shots: ShotArt;
  readonly #team?: TeamArt;
  readonly #lettering: Record<'star' | 'upgrade' | 'ghost', Lettering>;

  constructor(brush: Brush, { ship, rock }: Pictures, team?: TeamArt) {
    this.#team = team;
    this.brush = brush;
    this.#rocks = new RockSprites(brush, rock && new Mipmap(rock));
    this.#ships = new ShipArt(brush, ship && new Mipmap(ship));
    this.#shots = new ShotArt(brush);
    this.#lettering = {
      star: new Lettering(brush, 'star'),
      upgrade: new Lettering(brush, 'upgrade'),
      ghost: new Lettering(brush, 'shield', 11),
    };
  }

  paint(
    state: FullState,
    effects: Effects,
    { isRunning = false, isPoster = false, ghostLabel = '' },
  ) {
    const { brush } = this;
    const isStill = effects.reducesMotion;
    const ticks = state.tick + brush.lead;
    const pulse = isStill ? 0 : Math.sin(ticks / 6);
    const flicker = isRunning && !isStill ? Math.random() : 0;

    brush.clear();
    drawStars(brush, isStill ? 0 : ticks);
    for (const pickup of state.pickups) drawPickup(brush, pickup, ticks, pulse);
    this.#rocks.draw(state.rocks);
    if (state.race?.ship) this.#drawGhost(state.race.ship, ghostLabel);
    if (this.#team && !isPoster) this.#team.draw(brush, this.#ships, state, flicker);
    else {
      const size = isPoster ? POSTER_SHIP_SIZE : brush.shipSize;
      this.#shots.draw(state.shots);
      for (const ship of state.ships) if (ship.alive) this.#ships.draw(ship, { flicker, size });
    }
    for (const warning of state.warnings) drawWarning(brush, warning, pulse);
    effects.draw(brush, this.#lettering);
  }

  /** Frees the sprites. They are painted again when they are needed. */
  release() {
    for (const art of [this.#rocks, this.#ships, this.#shots, ...Object.values(this.#lettering)]) {
      art.release();
    }
    this.#team?.release();
  }

  #drawGhost(ghost: NonNullable<DebrisRace['ship']>, label: string) {
    this.#ships.draw(
      { ...ghost, alive: true, shieldMs: 0, upgrades: [] },
      { alpha: GHOST_ALPHA, size: this.brush.shipSize },
    );
    // A label, so that it differs from the player's ship by more than its shade.
    const below = 22 + 10 * this.brush.zoom;
    const [dx, dy] = this.brush.isTurned ? [below, 0] : [0, below];
    this.brush.wrap(ghost, 0, (x, y) => this.#lettering.ghost.write(label, x + dx, y + dy, 0.8));
  }
}
