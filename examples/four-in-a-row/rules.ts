import { defineGame, unlessLegal, wholeNumber } from 'arcade-elements/kit/rules';

const [WIDTH, HEIGHT] = [7, 6];

/** For each column, the seats of its discs from the bottom up. Red is seat 0, and Yellow 1. */
type Grid = number[][];
const firstTurn = (): number | null => 0;

/** The four or more cells in a row through a column's top disc; empty if there are none. */
function lineThrough(grid: Grid, x: number) {
  const y = grid[x]!.length - 1;
  const run = (dx: number, dy: number, step = 1): number[][] =>
    grid[x + dx * step]?.[y + dy * step] === grid[x]![y]
      ? [[x + dx * step, y + dy * step], ...run(dx, dy, step + 1)]
      : [];
  const line = (dx: number, dy: number) => [[x, y], ...run(dx, dy), ...run(-dx, -dy)];
  return [line(1, 0), line(0, 1), line(1, 1), line(1, -1)].find(({ length }) => length >= 4) ?? [];
}

const legal = ({ grid, turn }: { grid: Grid; turn: number | null }, seat: number) =>
  grid.flatMap((discs, column) =>
    seat === turn && discs.length < HEIGHT ? { type: 'drop' as const, seat, column } : [],
  );

export const fourInARow = defineGame({
  name: 'four-in-a-row',
  players: { min: 2, max: 2 },
  intents: { drop: { seat: wholeNumber(0, 1), column: wholeNumber(0, WIDTH - 1) } },
  setup: ({ players }) => ({
    players,
    grid: Array.from({ length: WIDTH }, (): number[] => []),
    drops: [] as number[],
    line: [] as number[][],
    turn: firstTurn(),
  }),
  legal,
  apply(game, move) {
    const refusal = unlessLegal(move, legal(game, move.seat));
    if (refusal) return refusal;
    game.grid[move.column]!.push(move.seat);
    game.drops.push(move.column);
    game.line = lineThrough(game.grid, move.column);
    game.turn = game.line.length || game.drops.length === WIDTH * HEIGHT ? null : 1 - move.seat;
  },
  view: (game) => structuredClone(game),
  result({ players, drops, line, turn }) {
    if (turn !== null) return null;
    const winners = line.length ? [(drops.length - 1) % 2] : [];
    const personWon = winners.some((seat) => !players[seat]!.bot);
    return { winners, score: personWon ? WIDTH * HEIGHT + 1 - drops.length : 0 };
  },
});
