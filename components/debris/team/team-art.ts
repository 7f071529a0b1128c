import { SHIELD_RADIUS } from '../../../channels/debris-shapes.js';
import type { DebrisPod, DebrisShip } from '../../../channels/debris.js';
import { colorOf } from '../../../kit/elements.js';
import { FULL_TURN, type Brush } from '../scene/brush.js';
import type { TeamArt } from '../scene/painter.js';
import type { Tint } from '../scene/palette.js';
import type { ShipArt } from '../scene/ship-art.js';
import { ShotArt } from '../scene/shot-art.js';
import type { FullState } from '../state.js';
import type { Teammate } from './teammate.js';

const POD = 'M13 0L4 6.5A7.5 7.5 0 114-6.5z';
const POD_FLAME = 'M-8-3L-18 0-8 3z';
const POD_RING = 19;
/** Four corners round the ship that is this screen's own. */
const BRACKETS = [1, -1]
  .flatMap((x) =>
    [1, -1].map(
      (y) => `M${26 * x} ${26 * y}h${-11 * x}v${-2.5 * y}h${8.5 * x}v${-8.5 * y}h${2.5 * x}z`,
    ),
  )
  .join('');
const TETHER_DOTS = 7;
/** From a ship's centre to the top of its name. */
const TAG_GAP = SHIELD_RADIUS + 4;
/** Keeps a short name whole at the field's sides. */
const TAG_MARGIN = 40;

const shortest = (distance: number, size: number) => distance - size * Math.round(distance / size);

/** Draws a team's shots, ships and pods in their players' colours, and moves their name tags. */
export class TintedArt implements TeamArt {
  readonly #host: Element;
  readonly #teammates: () => readonly Teammate[];
  readonly #shots = new Map<Tint | undefined, ShotArt>();
  #tags?: HTMLCollectionOf<HTMLElement>;
  #forcedColors?: MediaQueryList;

  constructor(host: Element, teammates: () => readonly Teammate[]) {
    this.#host = host;
    this.#teammates = teammates;
  }

  /** With forced colours there is none, and the name tags tell the ships apart. */
  tintOf({ look }: Teammate) {
    this.#forcedColors ??= matchMedia('(forced-colors: active)');
    return this.#forcedColors.matches ? undefined : (colorOf(look) as Tint);
  }

  draw(brush: Brush, ships: ShipArt, state: FullState, flicker: number) {
    // Your own is drawn last, so that nothing covers it.
    const teammates = this.#teammates().toSorted((one, other) => +one.isYou - +other.isYou);
    const tints = teammates.map((teammate) => this.tintOf(teammate));
    for (const [index, { seat }] of teammates.entries()) {
      const tint = tints[index];
      if (!this.#shots.has(tint)) this.#shots.set(tint, new ShotArt(brush, tint));
      this.#shots.get(tint)!.draw(state.shots.filter((shot) => shot.seat === seat));
    }
    const size = brush.shipSize;
    for (const [index, { seat, isYou }] of teammates.entries()) {
      const [ship, tint] = [state.ships[seat]!, tints[index]];
      const isShown = ship.alive || (!!ship.pod && state.phase !== 'lost');
      this.#placeTag(brush, seat, isShown && ship);
      if (!isShown) continue;
      if (ship.pod) drawPod(brush, ship, ship.pod, tint ?? 'ship', state.ships[ship.pod.helper!]);
      else ships.draw(ship, { flicker, size }, tint);
      if (!isYou) continue;
      brush.wrap(ship, 40, (x, y) => {
        brush.place(x, y, 0, size);
        brush.fill(BRACKETS, tint ?? 'ship', 0.9);
      });
    }
  }

  release() {
    for (const art of this.#shots.values()) art.release();
    this.#shots.clear();
    this.#tags = undefined;
  }

  /** Beneath the ship as the player sees it, or above it at the field's foot. */
  #placeTag(brush: Brush, seat: number, ship: DebrisShip | false) {
    if (!this.#tags?.[0]?.isConnected) {
      this.#tags = this.#host.shadowRoot!.querySelector('.tags')
        ?.children as HTMLCollectionOf<HTMLElement>;
    }
    const style = this.#tags?.[seat]?.style;
    if (!style) return;
    style.opacity = ship ? '1' : '0';
    if (!ship) return;
    const { field, isTurned, lead, shipSize, zoom } = brush;
    const [x, y] = [ship.x + ship.vx * lead, ship.y + ship.vy * lead];
    const [down, height] = isTurned ? [x, field.width] : [y, field.height];
    const gap = TAG_GAP * shipSize + 10 * zoom;
    const offset = down + gap + 10 * zoom > height ? -gap : gap;
    const margin = TAG_MARGIN * zoom;
    const within = (at: number, room: number) => Math.min(Math.max(at, margin), room - margin);
    const [left, top] = isTurned
      ? [x + offset, within(y, field.height)]
      : [within(x, field.width), y + offset];
    style.translate = `${(100 * left) / field.width}cqw ${(100 * top) / field.height}cqh`;
  }
}

/** With a ring that closes as the return nears, and a tether to a ship that is helping. */
function drawPod(
  brush: Brush,
  ship: DebrisShip,
  pod: DebrisPod,
  color: Tint | 'ship',
  helper?: DebrisShip,
) {
  const { context, field, shipSize } = brush;
  brush.wrap(ship, 40, (x, y) => {
    for (let dot = 2; helper && dot < TETHER_DOTS; dot++) {
      const share = (dot - ((pod.progress * 20) % 1)) / TETHER_DOTS;
      const dx = shortest(helper.x - ship.x, field.width) * share;
      brush.place(x + dx, y + shortest(helper.y - ship.y, field.height) * share);
      brush.circle(2.5 * brush.zoom, 'upgrade', 0.9);
    }
    brush.place(x, y, ship.angle + ship.spin * brush.lead, shipSize);
    if (ship.thrusting) brush.fill(POD_FLAME, 'shot', 0.8);
    brush.fill(POD, color, 0.75);
    brush.place(x, y, brush.isTurned ? Math.PI : -Math.PI / 2, shipSize);
    brush.circle(POD_RING, color, 0.25, 3);
    brush.ink(helper ? 'upgrade' : color);
    context.beginPath();
    context.arc(0, 0, POD_RING, 0, pod.progress * FULL_TURN);
    context.arc(0, 0, POD_RING - 3, pod.progress * FULL_TURN, 0, true);
    context.fill();
  });
}
