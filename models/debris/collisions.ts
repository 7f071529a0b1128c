import { ROCK_OUTLINES } from '../../channels/debris-shapes.js';
import type { DebrisBody } from '../../channels/debris.js';
import { cos, firstContact, length, shortest, sin } from './geometry.js';
import { MAX_ROCK_RADIUS, MAX_ROCK_SPEED } from './tuning.js';
import type { Rock, World } from './world.js';

/** The widest that a cell may be. */
const CELL_SIZE = 100;

// A uniform grid, as a linked list of rocks for each cell. Links are indexes plus one, so that 0
// ends a list. Its `side`, in cells, is a power of two, so that a bit mask both rounds down and
// wraps round the field. It is filled and read within one tick, so all worlds can share it.
const grid = { heads: new Int32Array(), links: new Int32Array(), side: 0, rocks: [] as Rock[] };

export function fillGrid({ rocks, width, height }: World) {
  let side = 1;
  while (side * CELL_SIZE < width) side *= 2;
  grid.side = side;
  if (grid.heads.length !== side * side) grid.heads = new Int32Array(side * side);
  if (grid.links.length <= rocks.length) grid.links = new Int32Array(2 * rocks.length + 1);
  grid.rocks = rocks;
  const { heads, links } = grid;
  const across = side / width;
  const down = side / height;
  const mask = side - 1;
  // Two loops take half the time of one, in which each write to a cell holds up the next read.
  for (let link = 1; link <= rocks.length; link++) {
    const { x, y } = rocks[link - 1]!;
    links[link] = ((y * down + side) & mask) * side + ((x * across + side) & mask);
  }
  heads.fill(0);
  for (let link = 1; link <= rocks.length; link++) {
    const cell = links[link]!;
    links[link] = heads[cell]!;
    heads[cell] = link;
  }
}

/**
 * The first rock on a path that ends at (x, y) after the step (vx, vy); of two at once, the older.
 * The path of a shot takes a tick, in which the rocks move too; that of a hull's edge takes none.
 */
export function firstRockOn(world: World, path: DebrisBody, ticks: 0 | 1, ignored?: number[]) {
  const { width, height } = world;
  const { heads, links, side, rocks } = grid;
  const across = side / width;
  const down = side / height;
  const mask = side - 1;
  const x = path.x - path.vx / 2;
  const y = path.y - path.vy / 2;
  /** As any rock sees it, the whole path is within this of (x, y). */
  const slack = length(path.vx, path.vy) / 2 + MAX_ROCK_SPEED;
  const reach = slack + MAX_ROCK_RADIUS;
  const firstColumn = ((x - reach) * across + side) | 0;
  const lastColumn = ((x + reach) * across + side) | 0;
  const lastRow = ((y + reach) * down + side) | 0;
  let first: Rock | undefined;
  let firstShare = 1;
  for (let row = ((y - reach) * down + side) | 0; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (let link = heads[(row & mask) * side + (column & mask)]!; link; link = links[link]!) {
        const rock = rocks[link - 1]!;
        const dx = shortest(x - rock.x, width);
        const dy = shortest(y - rock.y, height);
        const near = rock.radius + slack;
        if (dx * dx + dy * dy > near * near) continue;
        if (!rock.radius || ignored?.includes(rock.id)) continue;
        const share = contact(world, rock, path, ticks);
        if (share > firstShare || (share === firstShare && first && first.id < rock.id)) continue;
        first = rock;
        firstShare = share;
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
  // Most paths miss even the circle round the rock, which is far cheaper to test.
  const nearest = Math.min(Math.max(-(x * dx + y * dy) / (dx * dx + dy * dy), 0), 1);
  if (length(x + dx * nearest, y + dy * nearest) > radius) return Infinity;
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
