// Flies whole runs of Space Debris on the built models, and prints tables of how they went.
// Usage: node bench/debris-balance.mjs [seeds]. It exits with 1 if a target is missed.
import { createDebris, createDebrisPilot } from '../dist/models/index.js';

const SEEDS = Number(process.argv[2] ?? 100);
if (!Number.isInteger(SEEDS) || SEEDS < 1) {
  console.error(`The number of seeds is a whole number from 1, not "${process.argv[2]}".`);
  process.exit(2);
}
const TICKS_PER_SECOND = 60;
const GIVE_UP_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;

const spinner = () => () => ({ type: 'controls', turn: 1, thrust: false, fire: true });

/** The pilot, with its hands off the controls for the second half of every second. */
function beginner({ seed }) {
  const pilot = createDebrisPilot({ seed });
  const hesitation = { type: 'controls', turn: 0, thrust: false, fire: false };
  return (view) => (view.tick % TICKS_PER_SECOND < 30 ? pilot(view) : hesitation);
}

function fly(createPlayer, seed, options) {
  const model = createDebris({ seed, ...options });
  const player = createPlayer({ seed });
  const levels = [];
  model.send({ type: 'start' });
  let view = model.view();
  while (view.phase === 'playing' && view.tick < GIVE_UP_TICKS) {
    const level = (levels[view.level - 1] ??= { ticks: 0, deaths: 0, busiest: 0 });
    const { lives } = view;
    const intent = player(view);
    if (intent) model.send(intent);
    model.advance(model.wakeInMs());
    view = model.view();
    level.ticks++;
    level.deaths += lives - view.lives;
    level.busiest = Math.max(level.busiest, view.rocks.length);
  }
  const won = view.phase === 'won';
  return { ...view, won, levels, cleared: won ? levels : levels.slice(0, -1) };
}

const flyAll = (player, options) =>
  Array.from({ length: SEEDS }, (_, index) => fly(player, index + 1, options));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const shown = (value, digits = 0) => (Number.isFinite(value) ? value.toFixed(digits) : '–');
const wins = (runs) => runs.filter((run) => run.won);
const winShare = (runs) => wins(runs).length / runs.length;
const minutesToWin = (runs) => wins(runs).map((run) => run.tick / TICKS_PER_SECOND / 60);
const secondsToClear = (runs, index) =>
  median(runs.flatMap((run) => run.cleared[index]?.ticks ?? [])) / TICKS_PER_SECOND;

function printTable(head, rows) {
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

const players = {
  Pilot: flyAll(createDebrisPilot),
  Beginner: flyAll(beginner),
  Spinner: flyAll(spinner),
  'Pilot, easy': flyAll(createDebrisPilot, { difficulty: 'easy' }),
  'Beginner, easy': flyAll(beginner, { difficulty: 'easy' }),
  'Spinner, easy': flyAll(spinner, { difficulty: 'easy' }),
  'Pilot, hard': flyAll(createDebrisPilot, { difficulty: 'hard' }),
};
printTable(
  ['Player', 'Wins', 'Level reached', 'Score', 'Level 1 (s)', 'Winning run (min)'],
  Object.entries(players).map(([name, runs]) => [
    name,
    `${wins(runs).length} of ${SEEDS}`,
    median(runs.map((run) => run.level)),
    median(runs.map((run) => run.score)),
    shown(secondsToClear(runs, 0)),
    shown(median(minutesToWin(runs)), 1),
  ]),
);

const ASPECTS = [0.5, 0.75, 1, 4 / 3, 16 / 9, 2.5];
const shapes = ASPECTS.map((aspect) =>
  aspect === 4 / 3 ? players.Pilot : flyAll(createDebrisPilot, { aspect }),
);
printTable(
  ['Field', 'Wins', 'Score', 'Winning run (min)'],
  shapes.map((runs) => [
    `${runs[0].field.width} × ${runs[0].field.height}`,
    `${wins(runs).length} of ${SEEDS}`,
    median(runs.map((run) => run.score)),
    shown(median(minutesToWin(runs)), 1),
  ]),
);

const endless = Object.entries({
  'Pilot, easy, 9 lives': [createDebrisPilot, { difficulty: 'easy', lives: 9 }],
  'Pilot, easy': [createDebrisPilot, { difficulty: 'easy' }],
  'Pilot, normal': [createDebrisPilot, {}],
  'Pilot, hard': [createDebrisPilot, { difficulty: 'hard' }],
}).map(([name, [player, options]]) => [name, flyAll(player, { ...options, endless: true })]);
printTable(
  ['Endless', 'Runs that end', 'Level reached', 'Highest level', 'Longest (min)', 'Most rocks'],
  endless.map(([name, runs]) => [
    name,
    `${runs.filter((run) => run.phase === 'lost').length} of ${SEEDS}`,
    median(runs.map((run) => run.level)),
    Math.max(...runs.map((run) => run.level)),
    shown(Math.max(...runs.map((run) => run.tick)) / TICKS_PER_SECOND / 60),
    Math.max(...runs.flatMap((run) => run.levels.map((level) => level.busiest))),
  ]),
);

/** The rules fly a team's pilots themselves. */
function flyTeam(size, seed) {
  const team = Array.from({ length: size }, (_, seat) => ({ name: `${seat}`, bot: 'normal' }));
  const model = createDebris({ seed, players: team });
  let [busiest, podTicks] = [0, 0];
  model.send({ type: 'start' });
  while (!model.result()) {
    model.advance(1000);
    const { rocks, ships } = model.view();
    busiest = Math.max(busiest, rocks.length);
    podTicks += (TICKS_PER_SECOND * ships.filter(({ pod }) => pod).length) / size;
  }
  return { ...model.view(), ...model.result(), busiest, podTicks };
}

const teams = [2, 3, 4].map((size) =>
  Array.from({ length: SEEDS }, (_, index) => flyTeam(size, index + 1)),
);
printTable(
  ['Pilots in a team', 'Wins', 'Winning run (min)', 'Time in a pod (%)', 'Most rocks'],
  teams.map((runs) => [
    runs[0].ships.length,
    `${wins(runs).length} of ${SEEDS}`,
    shown(median(minutesToWin(runs)), 1),
    shown((100 * sum(runs.map((run) => run.podTicks))) / sum(runs.map((run) => run.tick)), 1),
    Math.max(...runs.map((run) => run.busiest)),
  ]),
);

const levels = Array.from({ length: 10 }, (_, index) => {
  const played = players.Pilot.flatMap((run) => run.levels[index] ?? []);
  return {
    reached: played.length,
    ended: players.Pilot.filter((run) => !run.won && run.level === index + 1).length,
    deaths: sum(played.map((level) => level.deaths)) / played.length,
    seconds: secondsToClear(players.Pilot, index),
    busiest: Math.max(0, ...played.map((level) => level.busiest)),
  };
});
printTable(
  [
    'Level',
    'Runs that reach it',
    'Runs lost',
    'Lives lost a run',
    'Time (s)',
    'Most rocks at once',
  ],
  levels.map(({ reached, ended, deaths, seconds, busiest }, index) => [
    index + 1,
    reached,
    ended,
    shown(deaths, 2),
    shown(seconds),
    busiest,
  ]),
);

// Levels are taken in pairs, since a hundred runs lose few lives in any one early level.
const pairs = [0, 2, 4, 6, 8].map((index) => levels[index].deaths + levels[index + 1].deaths);
const isWithin = (value, min, max) => value >= min && value <= max;
const targets = {
  'The pilot wins 40% to 90% of runs': isWithin(winShare(players.Pilot), 0.4, 0.9),
  'Its losses grow with the level': pairs.slice(1).every((lost, index) => lost > pairs[index]),
  'Its wins take 8 to 15 minutes': minutesToWin(players.Pilot).every((min) => isWithin(min, 8, 15)),
  'Level 1 takes the beginner 25 to 40 s': isWithin(secondsToClear(players.Beginner, 0), 25, 40),
  'The spinner wins at most 2%': winShare(players.Spinner) <= 0.02,
  'On easy the beginner wins at least 40%': winShare(players['Beginner, easy']) >= 0.4,
  'On hard the pilot wins 5% to 25%': isWithin(winShare(players['Pilot, hard']), 0.05, 0.25),
  'In every shape it wins within 15 points of the standard field': shapes.every(
    (runs) => Math.abs(winShare(runs) - winShare(players.Pilot)) <= 0.15,
  ),
  'A team of any size wins 40% to 80%': teams.every((runs) => isWithin(winShare(runs), 0.4, 0.8)),
  'Every endless run ends': endless.every(([, runs]) => runs.every((run) => run.phase === 'lost')),
};
for (const [target, isMet] of Object.entries(targets)) {
  console.log(`${isMet ? 'met' : 'MISSED'}: ${target}`);
  if (!isMet) process.exitCode = 1;
}
