import { ROCK_OUTLINES } from '../../channels/debris-shapes.js';
import type { DebrisBody } from '../../channels/debris.js';
import { cos, firstContact, length, shortest, sin } from './geometry.js';
import { MAX_ROCK_RADIUS, MAX_ROCK_SPEED } from './tuning.js';
import type { Rock, World } from './world.js';

const CELL_SIZE = 100;

// A uniform grid, as a linked list of rocks for each cell. Links are indexes plus one, so that 0
// ends a list. It is filled and read within one tick, so all worlds can share it.
const grid = { heads: new Int32Array(), links: new Int32Array(), columns: 0, rows: 0 };

/** Apart from `wrap`, which works on fractions and is much slower for it. */
const around = (index: number, count: number) =>
  index < 0 ? index + count : index < count ? index : index - count;

export function fillGrid({ rocks, width, height }: World) {
  const columns = (grid.columns = Math.ceil(width / CELL_SIZE));
  const rows = (grid.rows = Math.ceil(height / CELL_SIZE));
  if (grid.heads.length < columns * rows) grid.heads = new Int32Array(columns * rows);
  if (grid.links.length <= rocks.length) grid.links = new Int32Array(2 * rocks.length + 1);
  const { heads, links } = grid;
  const across = columns / width;
  const down = rows / height;
  heads.fill(0, 0, columns * rows);
  for (let link = 1; link <= rocks.length; link++) {
    const { x, y } = rocks[link - 1]!;
    const cell =
      around(Math.floor(y * down), rows) * columns + around(Math.floor(x * across), columns);
    links[link] = heads[cell]!;
    heads[cell] = link;
  }
}

/**
 * The first rock on a path that ends at (x, y) after the step (vx, vy). The path of a shot takes a
 * tick, in which the rocks move too; that of a hull's edge takes none.
 */
export function firstRockOn(world: World, path: DebrisBody, ticks: 0 | 1, ignored?: number[]) {
  const { heads, links, columns, rows } = grid;
  const { x, y, vx, vy } = path;
  const across = columns / world.width;
  const down = rows / world.height;
  const reach = length(vx, vy) / 2 + MAX_ROCK_RADIUS + MAX_ROCK_SPEED;
  const firstColumn = Math.floor((x - vx / 2 - reach) * across);
  const lastColumn = Math.floor((x - vx / 2 + reach) * across);
  const lastRow = Math.floor((y - vy / 2 + reach) * down);
  let first: Rock | undefined;
  let firstShare = 1;
  for (let row = Math.floor((y - vy / 2 - reach) * down); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (
        let link = heads[around(row, rows) * columns + around(column, columns)]!;
        link;
        link = links[link]!
      ) {
        const rock = world.rocks[link - 1]!;
        const share = contact(world, rock, path, ticks);
        if (share <= firstShare && !ignored?.includes(rock.id)) {
          first = rock;
          firstShare = share;
        }
      }
    }
  }
  return first;
}

/** How far along the path it meets the rock's outline; more than 1 if it does not. */
function contact(world: World, rock: Rock, path: DebrisBody, ticks: number) {
  const { radius } = rock;
  const dx = path.vx - rock.vx * ticks;
  const dy = path.vy - rock.vy * ticks;
  const x = shortest(path.x - rock.x, world.width) - dx;
  const y = shortest(path.y - rock.y, world.height) - dy;
  if (!radius || Math.abs(x) > radius + Math.abs(dx) || Math.abs(y) > radius + Math.abs(dy)) {
    return Infinity;
  }
  // Into the rock's own frame, where its outline is unturned and of radius 1.
  const c = cos(rock.angle) / radius;
  const s = sin(rock.angle) / radius;
  const outline = ROCK_OUTLINES[rock.shape]!;
  const share = firstContact(
    outline,
    x * c + y * s,
    y * c - x * s,
    dx * c + dy * s,
    dy * c - dx * s,
  );
  if (!rock.entering || share > 1) return share;
  // The part of an entering rock that is still outside is not drawn, so it cannot be touched.
  const isOnField = (along: number) => {
    const atX = rock.x + x + dx * along;
    const atY = rock.y + y + dy * along;
    return atX >= 0 && atX < world.width && atY >= 0 && atY < world.height;
  };
  return isOnField(share) || isOnField(1) ? share : Infinity;
}
