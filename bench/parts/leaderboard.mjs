import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { inRoot } from '../../scripts/lib/project.mjs';
import { startServer } from '../../test/server/server-process.mjs';
import { startPostgres } from '../../test/support/databases.mjs';
import { figure, interleave, median, summary } from '../lib/samples.mjs';

// Every entry is on one board and from today, so that each period holds them all. They are written
// straight into the tables, without replays, since to play a million games would take days. Times
// are over HTTP.

const [FEW, MANY] = [10_000, 100_000];
const ENTRIES_EACH = 10;
const ERASURES = 3;
const PERIODS = ['day', 'week', 'all'];
const BOARD = 'debris/levels-10';
const adminToken = 'the-token-of-the-benchmark';
const config = {
  adminToken,
  leaderboards: [{ game: 'debris' }],
  limits: { requestsPerSecond: 100_000 },
};

const fromServer = createRequire(inRoot('server/package.json'));
const ranking = await readFile(inRoot('server/src/leaderboards/ranking.ts'), 'utf8');
const { code } = await transform(ranking, { loader: 'ts' });
const { bandOf, periodsAt } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

/** In the server, answers with the event loop's longest stall since the last question. */
const STALL_PROBE = `data:text/javascript,${encodeURIComponent(`
  import { monitorEventLoopDelay } from 'node:perf_hooks';
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  process.on('message', () => (process.send(delay.max / 1e6), delay.reset()));
`)}`;

/** Ids rise with their numbers, and have the 24 digits that the routes ask for. */
const FIRST_ID = 1_000_000_000;
const entryId = (number) => `00000000000000${FIRST_ID + number}`;
const entryIdSql = (number) => `'00000000000000' || (${FIRST_ID} + ${number})`;

/** Spread evenly up to half a million, in no order. Player 0 is last, the dearest rank to find. */
const bestOf = (player) => (player * 7919) % 500_009;
const bestSql = (player) => `((${player}) * 7919) % 500009`;

function* statementsFor(players) {
  const at = Date.now();
  const { week, day } = periodsAt(at);
  const upTo = (count) =>
    `with recursive numbers (n) as (select 0 union all select n + 1 from numbers where n < ${count - 1})`;
  const ref = (player) => `'r' || (${FIRST_ID} + ${player})`;
  yield `${upTo(players)} insert into players (id, ref, name, signed, seen_at)
    select 'user-' || n, ${ref('n')}, 'Player ' || n, 1, ${at} from numbers`;
  const owner = `n / ${ENTRIES_EACH}`;
  yield `${upTo(players * ENTRIES_EACH)}
    insert into leaderboard_entries (id, board, player, score, created_at, day, week)
    select ${entryIdSql('n')}, '${BOARD}', ${ref(owner)}, ${bestSql(owner)} / (1 + n % ${ENTRIES_EACH}),
      ${at} + n % ${ENTRIES_EACH}, '${day}', '${week}' from numbers`;
  const bands = new Map();
  for (let player = 0; player < players; player++) {
    const { low } = bandOf(bestOf(player));
    bands.set(low, (bands.get(low) ?? 0) + 1);
  }
  for (const period of ['all', week, day]) {
    yield `${upTo(players)} insert into leaderboard_bests
      select ${ref('n')}, '${BOARD}', '${period}', ${entryIdSql(`n * ${ENTRIES_EACH}`)},
        ${bestSql('n')}, ${at} from numbers`;
    const rows = [...bands].map(([band, count]) => `('${BOARD}', '${period}', ${band}, ${count})`);
    yield `insert into leaderboard_counts values ${rows}`;
  }
}

const PROBED = { config, ipc: true, nodeArgs: ['--import', STALL_PROBE] };

/** Each starts a server whose board has so many players. `ends` collects what is to be stopped. */
const DATABASES = {
  async SQLite(players, ends) {
    const empty = await startServer(PROBED);
    await empty.stop('SIGTERM');
    const sqlite = new (fromServer('libsql'))(join(empty.data, 'arcade.sqlite'));
    sqlite.exec('pragma cache_size = -500000; begin');
    for (const statement of statementsFor(players)) sqlite.exec(statement);
    sqlite.exec('commit; pragma wal_checkpoint(truncate)');
    sqlite.close();
    const server = await empty.restart();
    ends.push(() => server.stop());
    return server;
  },
  async Postgres(players, ends) {
    const postgres = await startPostgres();
    ends.push(() => postgres.close());
    const server = await startServer({ ...PROBED, env: { DATABASE_URL: postgres.url } });
    ends.push(() => server.stop());
    const client = new (fromServer('pg').Client)(postgres.url);
    await client.connect();
    for (const statement of ['begin', ...statementsFor(players), 'commit', 'vacuum analyze']) {
      await client.query(statement);
    }
    await client.end();
    return server;
  },
};

/** The slowest of the three periods. `check` stops the run on a wrong answer. */
async function timePages({ url }, query, check) {
  let slowest = 0;
  for (const period of PERIODS) {
    const start = performance.now();
    const page = await (await fetch(`${url}/leaderboards/debris?period=${period}${query}`)).json();
    slowest = Math.max(slowest, performance.now() - start);
    if (!check(page)) throw new Error(`A wrong page: ${JSON.stringify(page)}`);
  }
  return slowest;
}

async function timeErasures({ url, child }) {
  async function longestStall() {
    child.send('stall');
    return (await once(child, 'message'))[0];
  }
  const times = [];
  await longestStall();
  for (let player = 1; player <= ERASURES; player++) {
    const start = performance.now();
    const headers = { authorization: `Bearer ${adminToken}` };
    const { status } = await fetch(`${url}/players/user-${player}`, { method: 'DELETE', headers });
    times.push(performance.now() - start);
    if (status !== 204) throw new Error(`An erasure was answered with ${status}.`);
  }
  return { times, stall: await longestStall() };
}

async function measureOn(name, ends) {
  const small = await DATABASES[name](FEW, ends);
  const large = await DATABASES[name](MANY, ends);
  const bests = Array.from({ length: MANY }, (_, player) => bestOf(player));
  const top = (server) => () => timePages(server, '', ({ rows }) => rows.length === 10);
  let player = 0;
  function someRank() {
    const rank = 1 + bests.filter((best) => best > bests[player]).length;
    const query = `&own=${entryId(player * ENTRIES_EACH)}`;
    player = (player + 1931) % MANY;
    return timePages(large, query, ({ own }) => own.rank === rank);
  }
  const sides = { few: top(small), many: top(large) };
  const { few, many } = await interleave(sides, { rounds: 41, warmUp: 10 });
  const { ranks } = await interleave({ ranks: someRank }, { rounds: 51, warmUp: 0 });
  const { times, stall } = await timeErasures(large);
  const ratio = median(many) / median(few);
  return [
    {
      what: `A leaderboard’s top page, a million entries from 100,000 players, ${name}`,
      ours: summary(many, 'ms'),
      against: `a tenth of them: ${summary(few, 'ms')}`,
      ratio: `${figure(ratio)}× as long`,
      target: 'at most 3×',
      met: ratio <= 3,
    },
    {
      what: `That page with a player’s rank, the slowest of 51 players, ${name}`,
      ours: `${figure(Math.max(...ranks))} ms`,
      against: `the median: ${summary(ranks, 'ms')}`,
      target: 'under 100 ms',
      met: Math.max(...ranks) < 100,
    },
    {
      what: `The event loop’s longest stall in ${ERASURES} erasures there, ${name}`,
      ours: `${figure(stall)} ms`,
      against: `a whole erasure: ${summary(times, 'ms')}`,
      target: 'at most 50 ms',
      met: stall <= 50,
    },
  ];
}

export async function measure() {
  const rows = [];
  for (const name of Object.keys(DATABASES)) {
    const ends = [];
    try {
      rows.push(...(await measureOn(name, ends)));
    } finally {
      for (const end of ends.reverse()) await end();
    }
  }
  return rows;
}
