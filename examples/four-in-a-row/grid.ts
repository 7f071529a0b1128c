export const WIDTH = 7;
export const HEIGHT = 6;
export const COLUMNS = [...Array(WIDTH).keys()];

/** For each column, the seats of its discs from the bottom up. Red is seat 0, and Yellow 1. */
export type Grid = number[][];
export type Cell = readonly [column: number, row: number];

/** A game is the list of the columns that were played. */
export function gridOf(drops: readonly number[]): Grid {
  const grid: Grid = COLUMNS.map(() => []);
  drops.forEach((column, index) => grid[column]!.push(index % 2));
  return grid;
}

export const openColumns = (grid: Grid) => COLUMNS.filter((x) => grid[x]!.length < HEIGHT);

/** The four or more in a row through a column's top disc; empty if there are none. */
export function lineThrough(grid: Grid, x: number): Cell[] {
  const y = grid[x]!.length - 1;
  const run = (dx: number, dy: number, step = 1): Cell[] =>
    grid[x + dx * step]?.[y + dy * step] === grid[x]![y]
      ? [[x + dx * step, y + dy * step], ...run(dx, dy, step + 1)]
      : [];
  const line = (dx: number, dy: number): Cell[] => [[x, y], ...run(dx, dy), ...run(-dx, -dy)];
  return [line(1, 0), line(0, 1), line(1, 1), line(1, -1)].find((cells) => cells.length >= 4) ?? [];
}
