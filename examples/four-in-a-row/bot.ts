import { createRandom, nextFraction, type Bots } from 'arcade-elements/kit/rules';
import { gridOf, lineThrough, openColumns, type Grid } from './grid.js';

/** How many moves each level looks ahead. */
const DEPTH = { easy: 1, normal: 4, hard: 5 };

/** What a drop is worth to its seat. A win counts for more the sooner it comes. */
function worth(grid: Grid, column: number, seat: number, depth: number): number {
  grid[column]!.push(seat);
  const wins = lineThrough(grid, column).length > 0;
  const replies = wins || depth === 1 ? [] : openColumns(grid);
  const answers = replies.map((reply) => worth(grid, reply, 1 - seat, depth - 1));
  grid[column]!.pop();
  return wins ? depth : answers.length && -Math.max(...answers);
}

export const createBot: Bots<'four-in-a-row'> =
  (level, { seed }) =>
  ({ drops, turn }) => {
    if (turn === null) return null;
    const grid = gridOf(drops);
    const random = createRandom(`${seed}-${drops.length}`);
    const rated = openColumns(grid).map((column) => {
      // Less than 1, so it decides only between equal moves: by chance, and for the middle.
      const liking = nextFraction(random) / (2 + Math.abs(column - 3));
      return { column, value: worth(grid, column, turn, DEPTH[level]) + liking };
    });
    const best = rated.reduce((one, other) => (other.value > one.value ? other : one));
    return { type: 'drop', seat: turn, column: best.column };
  };
