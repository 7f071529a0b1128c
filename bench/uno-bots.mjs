// Measures the Uno bots' win rates on the built package, over single rounds.
// Usage: node bench/uno-bots.mjs [rounds with a hard bot] [rounds without] [mix]
import { cpus } from 'node:os';
import { UNO_MIXES } from '../dist/channels/index.js';
import { createUno, createUnoBot } from '../dist/models/index.js';

const { classic, party, ruthless } = UNO_MIXES;
const MIXES = { classic, party, ruthless, teams: { teams: true } };

const [hardRounds = 1000, quickRounds = 20_000] = process.argv.slice(2, 4).map(Number);
const onlyMix = process.argv[4];
const isCount = (rounds) => Number.isInteger(rounds) && rounds > 0;
if (![hardRounds, quickRounds].every(isCount) || (onlyMix && !Object.hasOwn(MIXES, onlyMix))) {
  const mixes = Object.keys(MIXES).join('|');
  console.error(
    `Usage: node bench/uno-bots.mjs [rounds with a hard bot] [rounds without] [${mixes}]`,
  );
  process.exit(2);
}

// The bots were tuned on other seeds. Do not tune on these.
const SEEDS = 'measure';

const PAIRINGS = [
  { mix: 'classic', bot: 'normal', against: 'random', target: 62 },
  { mix: 'classic', bot: 'hard', against: 'random', target: 65 },
  { mix: 'classic', bot: 'hard', against: 'normal', target: 54 },
  { mix: 'party', bot: 'normal', against: 'random', target: 60 },
  { mix: 'party', bot: 'hard', against: 'normal', target: 50 },
  { mix: 'ruthless', bot: 'normal', against: 'random', target: 60 },
  { mix: 'ruthless', bot: 'hard', against: 'normal', target: 50 },
  { mix: 'teams', bot: 'normal', against: 'random', target: 60 },
  { mix: 'teams', bot: 'hard', against: 'normal', target: 50 },
].filter(({ mix }) => mix === (onlyMix ?? mix));

/**
 * Plays a random playable card, with a random colour and target, jumps in whenever it can, and draws
 * only when it has no card. It never forgets UNO and never challenges, so that it gives nothing away
 * by either.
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

/** Even seats against odd ones: two players, or two teams of two. */
function measure({ mix, bot, against }, rounds) {
  const seats = MIXES[mix].teams ? [0, 1, 2, 3] : [0, 1];
  const decisionsMs = [];
  let wins = 0;
  for (let round = 0; round < rounds; round++) {
    const isBot = (seat) => seat % 2 === round % 2;
    const players = seats.map((seat) => createPlayer(isBot(seat) ? bot : against, round));
    const model = createUno({
      ...MIXES[mix],
      seed: `${SEEDS}-${round}`,
      players: seats.map((seat) => ({ name: 'ABCD'[seat] })),
      target: 0,
    });

    const ask = (seat) => {
      const view = model.view(seat);
      const start = performance.now();
      const move = players[seat](view);
      if (isBot(seat) && view.legal.length > 1) decisionsMs.push(performance.now() - start);
      return move;
    };
    while (!model.result()) {
      const { turn } = model.view();
      // A seat that can jump in gets its chance first.
      const jumper = seats.find((seat) => seat !== turn && model.legal(seat).length > 0);
      const outcome = model.send((jumper !== undefined && ask(jumper)) || ask(turn));
      if (!outcome.ok) throw new Error(`Round ${round}: ${outcome.error.message}`);
    }
    if (isBot(model.result().winner)) wins++;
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
  const { mix, bot, against, target } = pairing;
  const rounds = bot === 'hard' ? hardRounds : quickRounds;
  const { wins, medianMs } = measure(pairing, rounds);
  const share = (100 * wins) / rounds;
  const [low, high] = interval(wins, rounds);
  console.log(
    `${mix}, ${bot} against ${against}: ${share.toFixed(1)}% of ${rounds} rounds`,
    `(95%: ${low.toFixed(1)} to ${high.toFixed(1)}), target ${target}%;`,
    `median decision ${medianMs.toFixed(2)} ms`,
  );
  if (share < target) process.exitCode = 1;
}
