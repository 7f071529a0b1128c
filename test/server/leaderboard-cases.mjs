// What a leaderboard does on either database. Two addresses may be of two processes, or of one.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createDebris, createSimon } from '../../dist/models/index.js';
import { inRoot } from '../../scripts/lib/project.mjs';

export const ADMIN_TOKEN = 'a-secret-for-the-tests';

/** Beside the kit's games, one whose score is whatever its one move says. */
export const configWith = (limits = {}) => `
  import * as v from '${import.meta.resolve('valibot')}';
  import { defineGame, numberBetween } from '${pathToFileURL(inRoot('dist/kit/rules.js'))}';
  const gameNamed = (name) => defineGame({
    name,
    options: { bonus: v.optional(numberBetween(0, 100), 0) },
    intents: { claim: { score: numberBetween(-1e9, 1e9) } },
    setup: ({ bonus }) => ({ bonus, score: null }),
    apply: (state, { score }) => ((state.score = score + state.bonus), true),
    view: (state) => ({ ...state }),
    result: ({ score }) => (score === null ? null : { game: name, score }),
    save: { write: (state) => state, read: (save) => save },
  });
  const names = ['ranks', 'periods', 'removal'];
  export default {
    games: names.map(gameNamed),
    adminToken: '${ADMIN_TOKEN}',
    limits: ${JSON.stringify({ requestsPerSecond: 10_000, ...limits })},
    leaderboards: [
      { game: 'simon' },
      { game: 'simon', options: { daily: true }, title: 'Word of the day' },
      { game: 'debris', options: { levels: 1 } },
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

export async function call({ url }, path, init) {
  const response = await fetch(`${url}/leaderboards/${path}`, init);
  const body = response.status === 204 ? {} : await response.json();
  return { status: response.status, code: body.error?.code, ...body };
}

export const send = (server, name, replay, game = replay.game) =>
  call(server, game, { method: 'POST', body: JSON.stringify({ name, replay }) });

export const list = (server, game, query = {}) =>
  call(server, `${game}?${new URLSearchParams(query)}`);

const remove = (server, path, token) =>
  call(server, path, { method: 'DELETE', headers: token && { authorization: `Bearer ${token}` } });

const lines = ({ rows }) => rows.map(({ rank, name, score }) => `${rank} ${name} ${score}`);

/** `servers()` gives the two to use, and `serverAt(time)` starts one whose clock stands there. */
export function leaderboardCases(servers, serverAt) {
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

  it('keeps today, this week and all time apart, and takes a daily run only on its day', async (test) => {
    const daily = playSimon({ seed: 'daily-2031-03-09' }, 2).replay;
    const at = async (time) => {
      const server = await serverAt(time);
      test.after(() => server.stop());
      return server;
    };
    const names = async (server, period) =>
      (await list(server, 'periods', { period })).rows.map(({ name }) => name).join();

    const saturday = await at('2031-03-08T12:00Z');
    const { id } = await send(saturday, 'Sat', claim('periods', 30));
    assert.equal((await send(saturday, 'Early', daily)).code, 'wrong-day');

    const sunday = await at('2031-03-09T23:59Z');
    await send(sunday, 'Sun', claim('periods', 20));
    assert.equal(await names(sunday, 'day'), 'Sun');
    assert.equal(await names(sunday, 'week'), 'Sat,Sun');
    assert.equal((await list(sunday, 'periods', { period: 'day', own: id })).own, null);
    const sent = await send(sunday, 'Ann', daily);
    assert.match(sent.board, /^daily/);
    assert.equal((await call(sunday, `simon/${sent.id}`)).code, 'not-yet');
    assert.equal((await call(await at('2031-03-10T12:00Z'), `simon/${sent.id}`)).game, 'simon');

    const monday = await at('2031-03-10T00:01Z');
    const last = await send(monday, 'Mon', claim('periods', 10));
    assert.equal(await names(monday, 'week'), 'Mon');
    assert.equal(await names(monday, 'all'), 'Sat,Sun,Mon');
    assert.equal((await list(monday, 'periods', { period: 'week', own: last.id })).own.rank, 1);
    const late = playSimon({ seed: 'daily-2031-03-09' }, 3).replay;
    assert.equal((await send(monday, 'Late', late)).code, 'wrong-day');
    assert.equal((await send(monday, 'Ann', daily)).isNew, false);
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
export const clockAt = (time) => [
  '--import',
  `data:text/javascript,Date.now=()=>${Date.parse(time)}`,
];
