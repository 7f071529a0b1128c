import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { installWhatIsMissing } from '../../scripts/lib/prepare.mjs';
import { figure, sum } from '../lib/samples.mjs';

/** `BOT_GAMES=10` plays ten times as many, for a third of the error. */
const TIMES = Number(process.env.BOT_GAMES ?? 1);
const GAMES = { 'four-in-a-row': 60, hearts: 60, uno: 40 };
const TARGET = { percentWon: 60, points: 3.5 };
const Z = 1.96;

const mean = (values) => sum(values) / values.length;

async function playAll(name) {
  const count = Math.ceil(GAMES[name] * TIMES);
  const threads = Math.min(availableParallelism(), count);
  const tables = Array.from({ length: threads }, async (_, thread) => {
    const indices = [...Array(count).keys()].filter((index) => index % threads === thread);
    const file = new URL('../bots/table.mjs', import.meta.url);
    const [games] = await once(new Worker(file, { workerData: { name, indices } }), 'message');
    return games;
  });
  return (await Promise.all(tables)).flat();
}

/** With the Wilson score interval at 95%. A draw is no win. */
function shareWon(games) {
  const { length } = games;
  const wins = games.filter(({ won }) => won).length;
  const spread = Z * Math.sqrt((wins * (length - wins)) / length + Z ** 2 / 4);
  const [low, high] = [-spread, spread].map((side) =>
    Math.round((100 * (wins + Z ** 2 / 2 + side)) / (length + Z ** 2)),
  );
  const percent = (100 * wins) / length;
  return { percent, text: `wins ${Math.round(percent)}% of ${length} (${low}% to ${high}%)` };
}

export async function measure() {
  installWhatIsMissing(['bench/online']);
  const fours = await playAll('four-in-a-row');
  const hands = await playAll('hearts');
  const rounds = await playAll('uno');

  const four = shareWon(fours);
  const msOf = (side) => figure(mean(fours.flatMap(({ times }) => times[side])));
  const points = mean(hands.map((hand) => hand.points));
  const variance = sum(hands.map((hand) => (hand.points - points) ** 2)) / (hands.length - 1);
  const error = Z * Math.sqrt(variance / hands.length);
  const heartsMs = figure(mean(hands.flatMap(({ times }) => times)));
  return [
    {
      what: "Four in a Row: the kit's `normal` bot, at equal time a move",
      ours: `${four.text}, at ${msOf('ours')} ms`,
      against: `boardgame.io's MCTSBot, at ${msOf('peer')} ms`,
      target: `wins ${TARGET.percentWon}%`,
      met: four.percent >= TARGET.percentWon,
    },
    {
      what: "Hearts: the kit's `hard` bot",
      ours: `${points.toFixed(1)} ±${error.toFixed(1)} points a hand over ${hands.length}, at ${heartsMs} ms a move`,
      against: 'three random players; an even share is 6.5',
      target: `at most ${TARGET.points}`,
      met: points <= TARGET.points,
    },
    {
      what: "Uno: the kit's `normal` bot, in single rounds of two",
      ours: shareWon(rounds).text,
      against: "Uno's own `hard` bot",
    },
  ];
}
