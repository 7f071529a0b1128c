// What a leaderboard does on either database. Two addresses may be of two processes, or of one.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createDebris, createDebrisPilot, createSimon } from '../../dist/models/index.js';
import { inRoot } from '../../scripts/lib/project.mjs';
import { startServer } from './server-process.mjs';

export const ADMIN_TOKEN = 'a-secret-for-the-tests';

/** Beside the kit's games, one whose score is whatever its one move says. */
export const configWith = (limits = {}, settings = '') => `
  import * as v from '${import.meta.resolve('valibot')}';
  import { defineGame, numberBetween } from '${pathToFileURL(inRoot('dist/kit/rules.js'))}';
  const gameNamed = (name) => defineGame({
    name,
    options: {
      bonus: v.optional(numberBetween(0, 100), 0),
      // No team, in a game that has no seats.
      ...(name === 'rows' && { players: v.optional(v.array(v.string()), ['You', 'Dealer']) }),
    },
    intents: { claim: { score: numberBetween(-1e9, 1e9) } },
    setup: ({ bonus }) => ({ bonus, score: null }),
    apply: (state, { score }) => ((state.score = score + state.bonus), true),
    view: (state) => ({ ...state }),
    result: ({ score }) => (score === null ? null : { game: name, score }),
  });
  const names = ['ranks', 'periods', 'removal', 'rows'];
  export default {
    games: names.map(gameNamed),
    adminToken: '${ADMIN_TOKEN}',
    limits: ${JSON.stringify({ requestsPerSecond: 10_000, ...limits })},
    ${settings}
    leaderboards: [
      { game: 'simon' },
      { game: 'simon', options: { daily: true }, title: 'Word of the day' },
      { game: 'debris', options: { levels: 1 } },
      { game: 'debris', options: { levels: 1, daily: true } },
      ...names.map((game) => ({ game })),
    ],
  };`;

let claims = 0;

/** A replay of one of the config's own games. */
export const claim = (game, score, options = {}) => ({
  format: 'arcade-elements-replay',
  version: 1,
  game,
  rules: 1,
  options: { seed: `claim-${claims++}`, ...options },
  freshSeed: true,
  intents: [{ type: 'claim', score }],
  steps: [[0, 0]],
});

/** Repeats `rounds` rounds and then errs. `between` is called before each press. */
export function playSimon(options, rounds, between = () => {}) {
  const model = createSimon(options);
  model.send({ type: 'start' });
  while (!model.result()) {
    const shown = [];
    while (model.wakeInMs() !== null) {
      model.advance(model.wakeInMs());
      const { phase, lit } = model.view();
      if (phase === 'showing' && lit) shown.push(lit);
    }
    const pads = model.view().round > rounds ? [shown[0] === 'red' ? 'blue' : 'red'] : shown;
    for (const pad of pads) {
      between(model);
      model.send({ type: 'press', pad });
    }
  }
  return { replay: model.replay(), score: model.result().score };
}

/** Spins and fires until the game ends. */
export function playDebris(options, pauseEvery = Infinity) {
  const model = createDebris(options);
  const controls = { type: 'controls', turn: 1, thrust: true, fire: true };
  model.send({ type: 'start' });
  model.send(controls);
  for (let tick = 1; !model.result(); tick++) {
    if (tick % pauseEvery === 0) {
      for (const intent of [{ type: 'pause' }, { type: 'resume' }, controls]) model.send(intent);
    }
    model.advance(model.wakeInMs());
  }
  return { replay: model.replay(), score: model.result().score };
}

/** The pilot's run. With `patience`, its controls freeze at that tick. */
function flyDebris(options, pilotSeed, patience = Infinity) {
  const model = createDebris({ levels: 1, ...options });
  const pilot = createDebrisPilot({ seed: pilotSeed });
  model.send({ type: 'start' });
  for (let tick = 0; !model.result(); tick++) {
    const intent = tick < patience && pilot(model.view());
    if (intent) model.send(intent);
    model.advance(model.wakeInMs());
  }
  return model.replay();
}

/** The same run, with a few taps in its last tick. */
export function padded({ intents, steps, ...header }) {
  const taps = [-1, 1].map((turn) => ({ type: 'controls', turn, thrust: false, fire: true }));
  const [ms] = steps.at(-1);
  const tapping = [[Math.max(0, ms - 5), intents.length], [0, intents.length + 1], [3_600_000]];
  return { ...header, intents: [...intents, ...taps], steps: [...steps.slice(0, -1), ...tapping] };
}

export const asKey = (key) => ({ authorization: `Key ${key.padEnd(16, '-')}` });
export const asBearer = (token) => ({ authorization: `Bearer ${token}` });

export async function call({ url }, path, init) {
  const response = await fetch(`${url}/leaderboards/${path}`, init);
  const body = response.status === 204 ? {} : await response.json();
  return { status: response.status, code: body.error?.code, ...body };
}

export const send = (server, name, replay, game = replay.game) =>
  call(server, game, { method: 'POST', body: JSON.stringify({ name, replay }) });

export const sendAs = (server, headers, name, replay) =>
  call(server, replay.game, { method: 'POST', headers, body: JSON.stringify({ name, replay }) });

export const list = (server, game, query = {}, headers = {}) =>
  call(server, `${game}?${new URLSearchParams(query)}`, { headers });

const remove = (server, path, token) =>
  call(server, path, { method: 'DELETE', headers: token && { authorization: `Bearer ${token}` } });

export const lines = ({ rows }) => rows.map(({ rank, name, score }) => `${rank} ${name} ${score}`);

/** `servers()` gives the two to use, and `emptyDatabase(test)` the options for a server on another. */
export function leaderboardCases(servers, emptyDatabase) {
  it('works a score out from the replay, whatever else is claimed, and gives the replay back', async () => {
    const [one, other] = servers();
    const { replay, score } = playSimon({ seed: 1 }, 3);
    const receipt = await send(one, '  Ann  Lee ', {
      ...replay,
      score: 999,
      result: { score: 999 },
    });
    assert.ok(score > 0);
    assert.deepEqual([receipt.status, receipt.score, receipt.rank], [201, score, 1]);
    assert.deepEqual(lines(await list(other, 'simon')), [`1 Ann Lee ${score}`]);
    const stored = await (await fetch(`${other.url}/leaderboards/simon/${receipt.id}`)).json();
    assert.deepEqual(stored, replay);
  });

  it('counts a run once, whatever its pauses or name, also when it is sent all at once', async () => {
    const [one, other] = servers();
    const pause = (model) => ['pause', 'resume'].forEach((type) => model.send({ type }));
    for (const [plain, paused] of [
      [playDebris({ seed: 2, levels: 1 }), playDebris({ seed: 2, levels: 1 }, 97)],
      [playSimon({ seed: 2 }, 2), playSimon({ seed: 2 }, 2, pause)],
    ]) {
      assert.notDeepEqual(paused.replay, plain.replay);
      const receipts = await Promise.all([
        send(one, 'Ann', plain.replay),
        send(other, 'Bo', paused.replay),
        send(other, 'Cy', plain.replay),
      ]);
      assert.deepEqual(receipts.map(({ status }) => status).sort(), [200, 200, 201]);
      assert.equal(new Set(receipts.map(({ id, name }) => id + name)).size, 1);
    }
    assert.equal((await list(one, 'debris')).rows.length, 1);
  });

  it('gives a player one row, their best, and tells two people in one browser apart', async () => {
    const [one, other] = servers();
    const [home, away] = [asKey('home'), asKey('away')];
    const scores = [5, 30, 12, 30, 7];
    const receipts = await Promise.all(
      scores.map((score, at) => sendAs(servers()[at % 2], home, 'Ann', claim('rows', score))),
    );
    assert.deepEqual(new Set(receipts.map(({ status }) => status)), new Set([201]));
    await sendAs(one, home, 'Bo', claim('rows', 30));
    await sendAs(one, away, 'Ann', claim('rows', 20));
    await send(one, 'Ann', claim('rows', 1));
    const worse = await send(one, ' ANN', claim('rows', 0));
    assert.deepEqual([worse.score, worse.best, worse.rank], [0, 1, 4]);
    for (const period of ['day', 'week', 'all']) {
      const page = await list(other, 'rows', { period, name: 'ann' }, away);
      assert.deepEqual(lines(page), ['1 Ann 30', '1 Bo 30', '3 Ann 20', '4 ANN 1']);
      assert.deepEqual(page.own, page.rows[2]);
    }
    assert.equal((await list(other, 'rows', { name: 'Cy' }, home)).own, null);

    for (const at of [1, 3]) await remove(one, `rows/${receipts[at].id}`, ADMIN_TOKEN);
    const { own } = await list(other, 'rows', { name: 'Ann' }, home);
    assert.deepEqual([own.score, own.rank], [12, 3]);
  });

  it('counts no copy that is padded or played on, and does count others on that seed', async () => {
    const [server] = servers();
    const daily = `daily-${new Date().toISOString().slice(0, 10)}`;
    const spun = playDebris({ seed: 'spun', levels: 1 }).replay;
    const runs = [spun, ...['race', daily].map((seed) => flyDebris({ seed }, 1))];
    for (const replay of runs) {
      const { id } = await send(server, 'Top', replay);
      const copies = [replay, padded(replay)];
      if (replay !== spun) copies.push(flyDebris(replay.options, 1, 900));
      for (const copy of copies) {
        const receipt = await send(server, 'Cheat', copy);
        assert.deepEqual([receipt.status, receipt.id, receipt.isOwn], [200, id, false]);
      }
      assert.equal((await send(server, 'Fair', flyDebris(replay.options, 2))).status, 201);
      await remove(server, `debris/${id}`, ADMIN_TOKEN);
      for (const name of ['Top', 'Cheat']) {
        assert.equal((await send(server, name, padded(replay))).code, 'removed');
      }
    }
  });

  it('counts no Simon on a seed that was drawn for someone else', async () => {
    const [server] = servers();
    const { replay } = playSimon({}, 3);
    await send(server, 'Top', replay);
    const longer = playSimon({ seed: replay.options.seed }, 4).replay;
    assert.equal((await send(server, 'Cheat', longer)).isOwn, false);
  });

  it('refuses a replay that costs more to check or keep than its game', async () => {
    const [server] = servers();
    const { replay } = playDebris({ seed: 9, levels: 1 });
    const { intents, steps } = replay;
    const pauses = Array.from({ length: 100_000 }, (_, at) => [0, intents.length + (at % 2)]);
    const stuffed = {
      ...replay,
      intents: [...intents, { type: 'pause' }, { type: 'resume' }],
      steps: [...steps.slice(0, -1), ...pauses, steps.at(-1)],
    };
    assert.equal((await send(server, 'Ann', stuffed)).code, 'replay-too-large');
    const idle = { ...replay, options: { ...replay.options, attract: true }, steps: [[21e6]] };
    assert.equal((await send(server, 'Ann', idle)).code, 'replay-illegal');
  });

  it('keeps every team of Space Debris off the solo board, however it began', async () => {
    const [server] = servers();
    const standIn = { type: 'stand-in', seat: 0, away: true };
    const join = { type: 'join', seat: 1, player: { name: 'Bo' } };
    for (const intents of [[], [standIn], [join, standIn]]) {
      const model = createDebris({ seed: 1, levels: 1, players: [{ name: 'Ann' }] });
      for (const intent of [{ type: 'start' }, ...intents]) assert.ok(model.send(intent).ok);
      model.advance(3_600_000);
      const replay = model.replay();
      assert.equal((await send(server, 'Ann', replay)).code, 'not-ranked');
      if (!intents.length) continue;
      const disguised = { ...replay, options: { ...replay.options, players: undefined } };
      assert.equal((await send(server, 'Ann', disguised)).code, 'replay-illegal');
    }
  });

  it('ranks only the options that the owner allows', async () => {
    const [server] = servers();
    for (const replay of [
      playSimon({ seed: 1, mode: 'classic' }, 1).replay,
      playDebris({ seed: 1, levels: 2 }).replay,
      claim('ranks', 1, { bonus: 100 }),
    ]) {
      assert.equal((await send(server, 'Ann', replay)).code, 'not-ranked');
    }
    assert.equal((await send(server, 'Ann', claim('ranks', 1), 'simon')).code, 'not-ranked');
    for (const players of [[{ name: 'Ann' }, { name: 'Bo' }], [{ name: 'Bolt', bot: 'hard' }]]) {
      assert.equal((await send(server, 'Ann', claim('simon', 1, { players }))).code, 'not-ranked');
      const options = JSON.stringify({ players });
      assert.equal((await list(server, 'simon', { options })).code, 'not-ranked');
    }
    assert.equal((await list(server, 'uno')).code, 'not-ranked');
    assert.equal((await list(server, 'debris', { options: '{"levels":2}' })).code, 'not-ranked');
    const spelt = { options: '{"difficulty":"normal","lives":3,"aspect":2,"levels":1}' };
    assert.equal((await list(server, 'debris', spelt)).board, (await list(server, 'debris')).board);
  });

  it('gives each entry the rank that counting gives, with ties, and lists the top ten', async () => {
    const [one, other] = servers();
    const close = [100_000, 100_001, 100_001, 100_002, 100_500, 99_999];
    const scores = [...close, 0, 0, 1, 2, 2.5, 255, 256, 257, 513, -1, -7, -7, 1e9];
    const ids = [];
    for (const score of scores)
      ids.push((await send(one, `P${ids.length}`, claim('ranks', score))).id);
    for (const [index, id] of ids.entries()) {
      const { own } = await list(other, 'ranks', { own: id });
      assert.equal(own.rank, 1 + scores.filter((score) => score > scores[index]).length);
    }
    const page = await list(other, 'ranks', { own: `${ids[6]}, ${ids[8]},` });
    assert.equal(page.rows.length, 10);
    assert.deepEqual(lines(page).slice(2, 6), [
      '3 P3 100002',
      '4 P1 100001',
      '4 P2 100001',
      '6 P0 100000',
    ]);
    assert.equal(page.own.name, 'P8');
  });

  it('keeps today, this week and all time apart, and takes a daily run while its day is today somewhere', async (test) => {
    const daily = playSimon({ seed: 'daily-2031-03-09' }, 2).replay;
    const options = await emptyDatabase(test);
    let running;
    test.after(() => running?.stop());
    // One at a time, since two without Redis refuse to share a database.
    const at = async (time) => {
      await running?.stop();
      return (running = await startServer({ ...options, nodeArgs: clockAt(time) }));
    };
    const names = async (server, period) =>
      (await list(server, 'periods', { period })).rows.map(({ name }) => name).join();

    const saturday = await at('2031-03-08T09:59Z');
    const { id } = await send(saturday, 'Sat', claim('periods', 30));
    assert.equal((await send(saturday, 'Early', daily)).code, 'wrong-day');

    const sunday = await at('2031-03-09T23:59Z');
    await send(sunday, 'Sun', claim('periods', 20));
    assert.equal(await names(sunday, 'day'), 'Sun');
    assert.equal(await names(sunday, 'week'), 'Sat,Sun');
    assert.equal((await list(sunday, 'periods', { period: 'day', own: id })).own, null);
    const sent = await sendAs(sunday, asKey('ann'), 'Ann', daily);
    assert.match(sent.board, /^daily/);
    const tomorrow = playSimon({ seed: 'daily-2031-03-10' }, 2).replay;
    assert.equal((await sendAs(sunday, asKey('kiri'), 'Kiri', tomorrow)).status, 201);
    const watch = (server, name, headers) =>
      call(server, `simon/${sent.id}?name=${name}`, { headers });
    assert.equal((await watch(sunday, 'Ann')).code, 'not-yet');
    assert.equal((await watch(sunday, 'Kiri', asKey('kiri'))).code, 'not-yet');
    assert.equal((await watch(sunday, '', asBearer(ADMIN_TOKEN))).game, 'simon');

    const monday = await at('2031-03-10T00:01Z');
    const last = await send(monday, 'Mon', claim('periods', 10));
    assert.equal(await names(monday, 'week'), 'Mon');
    assert.equal(await names(monday, 'all'), 'Sat,Sun,Mon');
    assert.equal((await list(monday, 'periods', { period: 'week', own: last.id })).own.rank, 1);
    const late = playSimon({ seed: 'daily-2031-03-09' }, 3).replay;
    const same = await sendAs(monday, asKey('bo'), 'Bo', daily);
    assert.deepEqual([same.status, same.name, same.rank, same.period], [201, 'Bo', 1, 'day']);
    assert.equal((await watch(monday, 'Bo', asKey('bo'))).game, 'simon');
    const board = (day) => list(monday, 'simon', { options: '{"daily":true}', day });
    assert.deepEqual(lines(await board('2031-03-09')), [
      `1 Ann ${sent.score}`,
      `1 Bo ${sent.score}`,
    ]);
    assert.deepEqual(lines(await board('2031-03-10')), [`1 Kiri ${sent.score}`]);

    const evening = await at('2031-03-10T18:00Z');
    assert.equal((await send(evening, 'Late', late)).code, 'wrong-day');
    assert.equal((await sendAs(evening, asKey('ann'), 'Ann', daily)).isNew, false);
    assert.equal((await watch(evening, '')).game, 'simon');
  });

  it('lets the owner, and nobody else, remove an entry for good', async () => {
    const [one, other] = servers();
    const replay = claim('removal', 50);
    const { id } = await send(one, 'Rude', replay);
    const second = await send(one, 'Bo', claim('removal', 40));
    for (const token of [undefined, 'wrong']) {
      assert.equal((await remove(one, `removal/${id}`, token)).status, 403);
    }
    assert.equal((await remove(other, `removal/${id}`, ADMIN_TOKEN)).status, 204);
    assert.equal((await remove(other, `removal/${id}`, ADMIN_TOKEN)).code, 'no-such-entry');
    const page = await list(one, 'removal', { own: second.id });
    assert.deepEqual([lines(page), page.own.rank], [['1 Bo 40'], 1]);
    assert.equal((await call(one, `removal/${id}`)).code, 'no-such-entry');
    assert.equal((await send(one, 'Rude', replay)).code, 'removed');
  });

  it('keeps a name as text, and refuses what is no name, replay or query', async () => {
    const [server] = servers();
    const { replay } = playSimon({ seed: 5 }, 1);
    for (const [name, sent, code] of [
      ['\u200b', replay, 'bad-name'],
      ['x'.repeat(201), replay, 'bad-name'],
      ['Ann', { ...replay, steps: replay.steps.slice(0, -1) }, 'replay-unfinished'],
      ['Ann', { ...replay, steps: [[1e12]] }, 'replay-too-large'],
      ['Ann', { ...replay, rules: 99 }, 'replay-too-new'],
      ['Ann', { game: 'simon' }, 'replay-unreadable'],
    ]) {
      assert.equal((await send(server, name, sent)).code, code);
    }
    for (const body of ['{', undefined]) {
      assert.equal((await call(server, 'simon', { method: 'POST', body })).code, 'bad-request');
    }
    for (const query of [{ period: 'year' }, { options: '{' }, { options: '{"mode":7}' }]) {
      assert.equal((await list(server, 'simon', query)).code, 'bad-request');
    }
    assert.equal((await call(server, 'simon/%00')).code, 'no-such-entry');
    assert.equal((await send(server, "<b>'); --\0", replay)).name, "<b>'); --");
  });
}

/** Node's arguments for a process whose `Date.now()` stands at this time. */
const clockAt = (time) => ['--import', `data:text/javascript,Date.now=()=>${Date.parse(time)}`];
