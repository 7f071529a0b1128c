import { createRequire } from 'node:module';
import { suggest } from '../../dist/kit/bots.js';
import { inRoot } from '../../scripts/lib/project.mjs';
import { loadExample } from '../../test/kit/bots/examples.mjs';

// Otherwise it checks and freezes every state.
process.env.NODE_ENV = 'production';
const fromPeers = createRequire(inRoot('bench/online/package.json'));
const { MCTSBot } = fromPeers('boardgame.io/ai');
const { CreateGameReducer, InitializeGame } = fromPeers('boardgame.io/internal');
const { fourInARow } = await loadExample('four-in-a-row');

const [WIDTH, HEIGHT] = [7, 6];
const COLUMNS = [...Array(WIDTH).keys()];
const WAYS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

function isInLine(grid, x) {
  const y = grid[x].length - 1;
  function run(dx, dy) {
    let length = 1;
    while (grid[x + dx * length]?.[y + dy * length] === grid[x][y]) length++;
    return length;
  }
  return WAYS.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) > 4);
}

/** The same game for boardgame.io. */
const game = {
  setup: () => ({ grid: COLUMNS.map(() => []), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    drop({ G, playerID }, column) {
      G.grid[column].push(playerID);
      G.last = column;
    },
  },
  endIf({ G: { grid, last } }) {
    if (last !== null && isInLine(grid, last)) return { winner: grid[last].at(-1) };
    if (grid.every(({ length }) => length === HEIGHT)) return { draw: true };
  },
};
const enumerate = ({ grid }) =>
  COLUMNS.filter((x) => grid[x].length < HEIGHT).map((x) => ({ move: 'drop', args: [x] }));
const reducer = CreateGameReducer({ game });

/** Our time so far, whose mean the peer is given for each move. */
const ours = { ms: 0, moves: 0 };

async function peerMove(state, seat, seed) {
  const deadline = performance.now() + ours.ms / ours.moves;
  // It has no limit of time, but asks this before each playout. 50 is its own default.
  const playoutDepth = () => {
    if (performance.now() >= deadline) bot.iterationCounter = Infinity;
    return 50;
  };
  const bot = new MCTSBot({ game, enumerate, seed, iterations: 1e9, playoutDepth });
  const { action } = await bot.play(state, String(seat));
  return action.payload.args[0];
}

function ourMove(model, seat, seed) {
  const start = performance.now();
  const { column } = suggest(model, seat, { level: 'normal', seed });
  ours.ms += performance.now() - start;
  ours.moves++;
  return column;
}

// Only the last move of the warm-up counts towards the mean.
for (let seed = 0; seed < 5; seed++) {
  Object.assign(ours, { ms: 0, moves: 0 });
  ourMove(fourInARow.create(), 0, seed);
}

export async function play(index) {
  const model = fourInARow.create();
  let state = InitializeGame({ game, numPlayers: 2 });
  const times = { ours: [], peer: [] };
  for (let seat = 0; !model.result(); seat = 1 - seat) {
    const isOurs = seat === index % 2;
    const seed = `measure ${index} ${state.ctx.turn}`;
    const start = performance.now();
    const column = isOurs ? ourMove(model, seat, seed) : await peerMove(state, seat, seed);
    times[isOurs ? 'ours' : 'peer'].push(performance.now() - start);
    if (!model.send({ type: 'drop', seat, column }).ok) throw new Error('A move was refused.');
    const payload = { type: 'drop', args: [column], playerID: String(seat) };
    state = reducer(state, { type: 'MAKE_MOVE', payload });
  }
  const { winners } = model.result();
  if (String(winners) !== (state.ctx.gameover.winner ?? '')) throw new Error('The rules differ.');
  return { won: winners.includes(index % 2), times };
}
