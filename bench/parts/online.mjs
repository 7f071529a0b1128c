import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { applyPatch } from '../../dist/channels/patch.js';
import { installWhatIsMissing } from '../../scripts/lib/prepare.mjs';
import { inRoot } from '../../scripts/lib/project.mjs';
import { startServer } from '../../test/server/server-process.mjs';
import { framesIn, messageIn, startProxy } from '../../test/server/wire.mjs';
import { figure, interleave, median, quantile, summary } from '../lib/samples.mjs';
import { machineMs } from '../online/machine-clock.mjs';
import { bareUnoTable, countingTable, relayTable, unoTable } from '../online/tables.mjs';

const TARGET = { bytes: 365, speedUp: 1.25, serverMs: 50, stallMs: 50, clientsMs: 100, heapKb: 61 };
/** A round with this many events behind it counts as late. */
const LATE_EVENTS = 100;
const BUSY = { rooms: 50, movesEach: 40, rounds: 3 };
/** Rooms first play up to `headStart` moves, so that they are spread over a round. */
const PACED = { headStart: 60, seconds: 8, runs: 3 };
/** Rooms are added until 99% of moves no longer leave the server within `withinMs`. */
const CAPACITY = { withinMs: 100, step: 500, most: 3000 };

/** Bare clients leave more of the machine to the server, and show what is its own in a delay. */
const pacedTable = process.env.ONLINE_CLIENTS === 'bare' ? bareUnoTable : unoTable;

/** All clients have one address here, and the server must make no move for an idle table. */
const config = {
  limits: { roomsPerHour: 1e6, requestsPerSecond: 1e6, countdownSeconds: 600, standInSeconds: 600 },
};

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

/** Closes the tables, and gives the heap that is left. */
async function heapKbWithout(server, tables) {
  while (tables.length) await Promise.all(tables.splice(0, 20).map((table) => table.close()));
  while (await server.metric('arcade_rooms')) await sleep(50);
  return server.ask('heapKb');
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
        target: `${TARGET.speedUp}×`,
        met: median(rates.ours) >= TARGET.speedUp * median(rates.boardgame),
      },
      { what: 'Online: the same, against the limit', ...row('relay', 'a bare Colyseus relay') },
    ];
  } finally {
    await Promise.all([boardgame.stop(), relay.stop()]);
  }
}

async function addTables(server, tables, total) {
  while (tables.length < total) {
    const more = await openTables(server.url, pacedTable, 100);
    await times(100, (index) => play(more[index], Math.round((index / 99) * PACED.headStart)));
    tables.push(...more);
  }
}

/**
 * The server's time runs from just before a client sends a move until the server has sent the last
 * update for it, so a wait in the server's socket counts. The clients' time runs from when the move
 * was due until all four have seen it, so a backlog in this process counts too.
 */
async function measurePaced(server, tables) {
  const moves = [];
  await server.ask('startWatching');
  const cpuBefore = await server.ask('cpuSeconds');
  const clientsBefore = process.cpuUsage();
  const start = machineMs() + 100;
  await times(tables.length, async (index) => {
    const { code, move } = tables[index];
    for (let second = 0; second < PACED.seconds; second++) {
      const dueAt = start + 1000 * (second + index / tables.length);
      await sleep(Math.max(0, Math.ceil(dueAt - machineMs())));
      const madeAt = machineMs();
      await move();
      moves.push({ code, dueAt, madeAt, seenAt: machineMs() });
    }
  });
  const seconds = (machineMs() - start) / 1000;
  const { user, system } = process.cpuUsage(clientsBefore);
  const cpuSeconds = (await server.ask('cpuSeconds')) - cpuBefore;
  const { sentAt, stallMs } = await server.ask('stopWatching');
  const leftAt = ({ code, seenAt }) => sentAt[code].findLast((at) => at <= seenAt);
  return {
    serverMs: quantile(
      moves.map((move) => leftAt(move) - move.madeAt),
      0.99,
    ),
    clientsMs: quantile(
      moves.map(({ dueAt, seenAt }) => seenAt - dueAt),
      0.99,
    ),
    stallMs,
    keptPace: seconds < 1.05 * PACED.seconds,
    cpuShare: (100 * cpuSeconds) / seconds,
    clientsShare: (user + system) / 1e4 / seconds,
  };
}

/** Goes on from the runs at 1,000 rooms. A run counts only if all its moves were made in time. */
async function measureCapacity(server, tables, runs) {
  const holds = ({ serverMs, keptPace }) => serverMs <= CAPACITY.withinMs && keptPace;
  let held = 0;
  let failed = runs.find((run) => !holds(run));
  while (!failed && (held = tables.length) < CAPACITY.most) {
    await addTables(server, tables, held + CAPACITY.step);
    const run = await measurePaced(server, tables);
    if (!holds(run)) failed = run;
  }
  const pace = failed?.keptPace ? '' : ', and the moves fell behind';
  return {
    what: `Online: rooms in one process with 99% of moves out within ${CAPACITY.withinMs} ms`,
    ours: held ? `${figure(held)}${failed ? '' : ' or more'}` : `under ${figure(tables.length)}`,
    against: failed && `${figure(tables.length)} rooms: ${figure(failed.serverMs)} ms${pace}`,
  };
}

export async function measure() {
  installWhatIsMissing(['bench/online']);
  const server = await startProbed();
  try {
    const bytes = await measureBytes(server);
    const throughput = await measureThroughput(server);

    await server.ask('tapSockets');
    const tables = [];
    await addTables(server, tables, 100);
    const few = await measurePaced(server, tables);
    await addTables(server, tables, 1000);
    const runs = [];
    while (runs.length < PACED.runs) runs.push(await measurePaced(server, tables));
    const withRooms = await server.ask('heapKb');
    const capacity = await measureCapacity(server, tables, runs);
    const heapKb = (withRooms - (await heapKbWithout(server, tables))) / 1000;

    const about = (what) => `Online: 1,000 rooms, a move a second in each: ${what}`;
    const row = (what, field, unit, target = TARGET[field]) => ({
      what: about(what),
      ours: `${runs.map((run) => figure(run[field])).join('; ')}${unit}`,
      against: `100 rooms: ${figure(few[field])}${unit}`,
      ...(target && { target: `${target}${unit}`, met: runs.every((run) => run[field] <= target) }),
    });
    return [
      bytes,
      ...throughput,
      row('99% of moves stored and out of the server within', 'serverMs', ' ms'),
      row('99% of moves seen by all within', 'clientsMs', ' ms'),
      row('the longest stall of the server’s event loop', 'stallMs', ' ms'),
      {
        what: about('heap for a room'),
        ours: `${figure(heapKb)} kB`,
        target: `${TARGET.heapKb} kB`,
        met: heapKb <= TARGET.heapKb,
      },
      row('the server’s share of a core', 'cpuShare', '%'),
      row('the share of the one process with all the clients', 'clientsShare', '%'),
      capacity,
    ];
  } finally {
    await server.stop();
  }
}
