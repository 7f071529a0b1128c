import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { applyPatch } from '../../dist/channels/patch.js';
import { installWhatIsMissing } from '../../scripts/lib/prepare.mjs';
import { inRoot } from '../../scripts/lib/project.mjs';
import { startServer } from '../../test/server/server-process.mjs';
import { framesIn, messageIn, startProxy } from '../../test/server/wire.mjs';
import { figure, interleave, median, quantile, summary } from '../lib/samples.mjs';
import { countingTable, relayTable, unoTable } from '../online/tables.mjs';

const TARGET = { bytes: 600, latencyMs: 100, heapKb: 150 };
/** A round with this many events behind it counts as late. */
const LATE_EVENTS = 100;
const BUSY = { rooms: 50, movesEach: 40, rounds: 3 };
/** Rooms first play up to `headStart` moves, so that they are spread over a round. */
const PACED = { headStart: 60, seconds: 10 };

/** All clients have one address here. */
const config = { limits: { roomsPerHour: 1e6, requestsPerSecond: 1e6 } };

const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));

async function play(table, moves) {
  while (moves-- > 0) await table.move();
}

/** Our server, or with `script` a peer. `ask` takes a question for `probe.mjs`. */
async function startProbed(script) {
  const server = await startServer({
    config,
    cli: script && inRoot('bench/online', script),
    env: { NODE_ENV: 'production', LOG_LEVEL: 'warn' },
    nodeArgs: ['--expose-gc', '--import', new URL('../online/probe.mjs', import.meta.url).href],
    ipc: true,
  });
  async function ask(question) {
    server.child.send(question);
    return (await once(server.child, 'message'))[0];
  }
  return { ...server, ask };
}

async function openTables(url, open, count) {
  const tables = [];
  while (tables.length < count) tables.push(...(await times(10, () => open(url))));
  return tables;
}

/** Closes the tables, and gives the heap that this freed for each. */
async function heapKbOf(server, tables) {
  const withRooms = await server.ask('heapKb');
  for (const table of tables) await table.close();
  while (await server.metric('arcade_rooms')) await sleep(50);
  return (withRooms - (await server.ask('heapKb'))) / tables.length;
}

async function measureBytes({ url }) {
  const tap = await startProxy(url);
  const table = await unoTable(tap.url);
  await play(table, 1000);
  const sizes = { all: [], late: [] };
  for (const stream of tap.received()) {
    let shared;
    for (const frame of framesIn(stream)) {
      const patch = messageIn(frame)?.shared;
      shared = applyPatch(shared, patch);
      if (!patch?.view) continue;
      const withHeader = frame.length + (frame.length < 126 ? 2 : 4);
      sizes.all.push(withHeader);
      if (shared.view.history.length >= LATE_EVENTS) sizes.late.push(withHeader);
    }
  }
  await table.close();
  const [all, late] = [median(sizes.all), median(sizes.late)];
  return {
    what: `Online: bytes to a client for a move, median; after ${LATE_EVENTS} events of a round`,
    ours: `${figure(all)}; ${figure(late)} bytes`,
    target: `${TARGET.bytes}`,
    met: Math.max(all, late) <= TARGET.bytes,
  };
}

/** Every room moves as fast as it can. Only the server's CPU time counts, on all its threads. */
async function measureThroughput(ours) {
  const [boardgame, relay] = await Promise.all(
    ['boardgame-server.mjs', 'relay-server.mjs'].map(startProbed),
  );
  try {
    const sides = {};
    const tables = {};
    for (const [name, server, open] of [
      ['ours', ours, unoTable],
      ['boardgame', boardgame, countingTable],
      ['relay', relay, relayTable],
    ]) {
      tables[name] = await openTables(server.url, open, BUSY.rooms);
      sides[name] = async () => {
        const before = await server.ask('cpuSeconds');
        await Promise.all(tables[name].map((table) => play(table, BUSY.movesEach)));
        return (BUSY.rooms * BUSY.movesEach) / ((await server.ask('cpuSeconds')) - before);
      };
    }
    const rates = await interleave(sides, { rounds: BUSY.rounds, warmUp: 2 });
    await Promise.all(Object.values(tables).flatMap((list) => list.map((table) => table.close())));
    const row = (peer, peerName) => ({
      ours: summary(rates.ours, 'moves'),
      against: `${peerName}: ${summary(rates[peer], 'moves')}`,
      ratio: `${figure(median(rates.ours) / median(rates[peer]))}×`,
    });
    return [
      {
        what: 'Online: Uno moves in a CPU-second, each stored in SQLite',
        ...row('boardgame', 'boardgame.io, counting, in memory'),
        target: '1×',
        met: median(rates.ours) >= median(rates.boardgame),
      },
      { what: 'Online: the same, against the limit', ...row('relay', 'a bare Colyseus relay') },
    ];
  } finally {
    await Promise.all([boardgame.stop(), relay.stop()]);
  }
}

/** A move is timed from when it was due, so a backlog counts, also one in this process. */
async function measurePaced(server, rooms) {
  const tables = await openTables(server.url, unoTable, rooms);
  for (let first = 0; first < rooms; first += 100) {
    await times(100, (index) =>
      play(tables[first + index], Math.round((index / 99) * PACED.headStart)),
    );
  }
  const latencies = [];
  const cpuBefore = await server.ask('cpuSeconds');
  const clientsBefore = process.cpuUsage();
  const start = performance.now() + 100;
  await times(rooms, async (index) => {
    for (let second = 0; second < PACED.seconds; second++) {
      const dueAt = start + 1000 * (second + index / rooms);
      await sleep(Math.max(0, Math.ceil(dueAt - performance.now())));
      await tables[index].move();
      latencies.push(performance.now() - dueAt);
    }
  });
  const cpuSeconds = (await server.ask('cpuSeconds')) - cpuBefore;
  const { user, system } = process.cpuUsage(clientsBefore);
  const shareOfCore = (seconds) => (100_000 * seconds) / (performance.now() - start);
  return {
    p99: quantile(latencies, 0.99),
    cpuShare: shareOfCore(cpuSeconds),
    clientsShare: shareOfCore((user + system) / 1e6),
    heapKb: await heapKbOf(server, tables),
  };
}

export async function measure() {
  installWhatIsMissing(['bench/online']);
  const server = await startProbed();
  try {
    const bytes = await measureBytes(server);
    const throughput = await measureThroughput(server);
    const [few, many] = [await measurePaced(server, 100), await measurePaced(server, 1000)];
    const row = (what, field, unit, target) => ({
      what: `Online: 1,000 rooms, a move a second in each: ${what}`,
      ours: `${figure(many[field])}${unit}`,
      against: `100 rooms: ${figure(few[field])}${unit}`,
      ratio: `${figure(many[field] / few[field])}× as much`,
      ...(target && { target: `${target}${unit}`, met: many[field] <= target }),
    });
    return [
      bytes,
      ...throughput,
      row('99% of moves seen by all within', 'p99', ' ms', TARGET.latencyMs),
      row('heap for a room', 'heapKb', ' kB', TARGET.heapKb),
      row('the server’s share of a core', 'cpuShare', '%'),
      row('the share of the one process with all the clients', 'clientsShare', '%'),
    ];
  } finally {
    await server.stop();
  }
}
