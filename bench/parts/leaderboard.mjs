import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { inRoot } from '../../scripts/lib/project.mjs';
import { startServer } from '../../test/server/server-process.mjs';
import { startPostgres } from '../../test/support/databases.mjs';
import { figure, interleave, median, summary } from '../lib/samples.mjs';

// Every entry is on one board and from today, so that each period holds them all. They are written
// straight into the tables, since to play a million games would take days. Times are over HTTP.

const [FEW, MANY] = [1000, 1_000_000];
const PERIODS = ['day', 'week', 'all'];
const BOARD = 'debris/levels-10';
const config = { leaderboards: [{ game: 'debris' }], limits: { requestsPerSecond: 100_000 } };

const fromServer = createRequire(inRoot('server/package.json'));
const ranking = await readFile(inRoot('server/src/leaderboards/ranking.ts'), 'utf8');
const { code } = await transform(ranking, { loader: 'ts' });
const { bandOf, periodsAt } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const idOf = (index) => `${index}`.padStart(24, '0');

/** Spread evenly up to half a million, in no order. Entry 0 is last, the dearest rank to find. */
const scoreOf = (index) => (index * 7919) % 500_009;

function* statementsFor(size) {
  const at = Date.now();
  const { week, day } = periodsAt(at);
  const bands = new Map();
  for (let start = 0; start < size; start += FEW) {
    const rows = Array.from({ length: FEW }, (_, offset) => {
      const score = scoreOf(start + offset);
      const { low } = bandOf(score);
      bands.set(low, (bands.get(low) ?? 0) + 1);
      return `('${idOf(start + offset)}', '${BOARD}', 'Player', ${score}, ${at}, '${day}', '${week}')`;
    });
    yield `insert into leaderboard_entries values ${rows}`;
  }
  for (const period of ['all', week, day]) {
    const rows = [...bands].map(([band, count]) => `('${BOARD}', '${period}', ${band}, ${count})`);
    yield `insert into leaderboard_counts values ${rows}`;
  }
}

/** Each starts a server whose board has `size` entries. `ends` collects what is to be stopped. */
const DATABASES = {
  async SQLite(size, ends) {
    const server = await startServer({ config });
    ends.push(() => server.stop());
    const sqlite = new (fromServer('libsql'))(join(server.data, 'arcade.sqlite'));
    sqlite.exec('pragma cache_size = -500000; begin');
    for (const statement of statementsFor(size)) sqlite.exec(statement);
    sqlite.exec('commit; pragma wal_checkpoint(truncate)');
    sqlite.close();
    return server;
  },
  async Postgres(size, ends) {
    const postgres = await startPostgres();
    ends.push(() => postgres.close());
    const server = await startServer({ config, env: { DATABASE_URL: postgres.url } });
    ends.push(() => server.stop());
    const client = new (fromServer('pg').Client)(postgres.url);
    await client.connect();
    for (const statement of ['begin', ...statementsFor(size), 'commit', 'vacuum analyze']) {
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

async function measureOn(name, ends) {
  const small = await DATABASES[name](FEW, ends);
  const large = await DATABASES[name](MANY, ends);
  let lastRank = 1;
  for (let index = 0; index < MANY; index++) if (scoreOf(index) > scoreOf(0)) lastRank++;
  const top = (server) => () => timePages(server, '', ({ rows }) => rows.length === 10);
  const { few, many, rank } = await interleave(
    {
      few: top(small),
      many: top(large),
      rank: () => timePages(large, `&own=${idOf(0)}`, ({ own }) => own.rank === lastRank),
    },
    { rounds: 41, warmUp: 10 },
  );
  const ratio = median(many) / median(few);
  return [
    {
      what: `A leaderboard’s top page, a million entries, ${name}`,
      ours: summary(many, 'ms'),
      against: `a thousand: ${summary(few, 'ms')}`,
      ratio: `${figure(ratio)}× as long`,
      target: 'at most 3×',
      met: ratio <= 3,
    },
    {
      what: `That page with the last player’s rank, ${name}`,
      ours: summary(rank, 'ms'),
      target: 'under 100 ms',
      met: median(rank) < 100,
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
