// Measures the Uno bots' win rates on the built package: two players, Classic, single rounds.
// Usage: node bench/uno-bots.mjs [rounds with a hard bot] [rounds without]
import { cpus } from 'node:os';
import { createUno, createUnoBot } from '../dist/models/index.js';

const [hardRounds = 1000, quickRounds = 20_000] = process.argv.slice(2).map(Number);
if (![hardRounds, quickRounds].every((rounds) => Number.isInteger(rounds) && rounds > 0)) {
  console.error('Usage: node bench/uno-bots.mjs [rounds with a hard bot] [rounds without]');
  process.exit(2);
}

// The bots were tuned on other seeds. Do not tune on these.
const SEEDS = 'measure';

const PAIRINGS = [
  { bot: 'normal', against: 'random', target: 62, rounds: quickRounds },
  { bot: 'hard', against: 'random', target: 65, rounds: hardRounds },
  { bot: 'hard', against: 'normal', target: 54, rounds: hardRounds },
];

/**
 * Plays a random playable card, in a random colour, and draws only when it has none. It never
 * forgets UNO and never challenges, so that it gives nothing away by either.
 */
function createRandomPlayer(round) {
  let state = round + 1;
  const pick = (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
  return ({ hand, obstacles, legal, color }) => {
    if (!color) return pick(legal);
    const card = pick(hand.filter((_, index) => !obstacles[index]));
    if (card) return { ...pick(legal.filter((move) => move.card === card)), uno: true };
    return legal.find(({ type }) => ['draw', 'pass', 'accept'].includes(type));
  };
}

const createPlayer = (level, round) =>
  level === 'random' ? createRandomPlayer(round) : createUnoBot(level, { seed: round });

function measure({ bot, against, rounds }) {
  let wins = 0;
  const decisionsMs = [];
  for (let round = 0; round < rounds; round++) {
    const botSeat = round % 2;
    const players = [0, 1].map((seat) => createPlayer(seat === botSeat ? bot : against, round));
    const model = createUno({
      seed: `${SEEDS}-${round}`,
      players: [{ name: 'A' }, { name: 'B' }],
      target: 0,
    });
    let table = model.view();
    for (; table.phase === 'playing'; table = model.view()) {
      const view = model.view(table.turn);
      const start = performance.now();
      const move = players[table.turn](view);
      const hadChoice = view.legal.length > 1;
      if (table.turn === botSeat && hadChoice) decisionsMs.push(performance.now() - start);
      const outcome = model.send(move);
      if (!outcome.ok) throw new Error(`Round ${round}: ${outcome.error.message}`);
    }
    if (table.winner === botSeat) wins++;
  }
  decisionsMs.sort((a, b) => a - b);
  return { wins, medianMs: decisionsMs[decisionsMs.length >> 1] };
}

/** The Wilson score interval at 95%, in per cent. */
function interval(wins, rounds) {
  const z = 1.96;
  const centre = wins + z ** 2 / 2;
  const spread = z * Math.sqrt((wins * (rounds - wins)) / rounds + z ** 2 / 4);
  return [centre - spread, centre + spread].map((end) => (100 * end) / (rounds + z ** 2));
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
for (const pairing of PAIRINGS) {
  const { bot, against, target, rounds } = pairing;
  const { wins, medianMs } = measure(pairing);
  const share = (100 * wins) / rounds;
  const [low, high] = interval(wins, rounds);
  console.log(
    `${bot} against ${against}: ${share.toFixed(1)}% of ${rounds} rounds`,
    `(95%: ${low.toFixed(1)} to ${high.toFixed(1)}), target ${target}%;`,
    `median decision ${medianMs.toFixed(2)} ms`,
  );
  if (share < target) process.exitCode = 1;
}
