// What the owner can do about a player, on either database.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { verify } from '../../dist/models/index.js';
import { createRoom, joinRoom } from '../../dist/online/index.js';
import { ADMIN_TOKEN, asBearer, asKey, claim, configWith } from './leaderboard-cases.mjs';
import { lines, list, sendAs } from './leaderboard-cases.mjs';
import { playMoves, playUno, watch } from './players.mjs';
import { SECRET, tokenFor } from './site-tokens.mjs';

/** Its `onResult` always fails, so results wait in the database. */
export const OWNER_CONFIG = configWith(
  { scoresPerHour: 10_000 },
  `identity: { secret: '${SECRET}' }, onResult() { throw new Error('Not now.'); },`,
);

export async function asOwner({ url }, path, method = 'GET', token = ADMIN_TOKEN) {
  const response = await fetch(`${url}/${path}`, { method, headers: asBearer(token) });
  return { status: response.status, body: await response.json().catch(() => null) };
}

export const idOf = async (server, name) =>
  (await asOwner(server, `players?search=${encodeURIComponent(name)}`)).body[0].id;

/** The files under a folder that have any of these texts in them. */
export const filesWith = (folder, ...texts) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => join(file.parentPath, file.name))
    .filter((path) => texts.some((text) => readFileSync(path).includes(text)));

/** The folder of Postgres's tables, with all that it has in memory written out. */
export async function postgresFiles(client) {
  // As autovacuum would, this also copies samples of the rows into the planner's statistics.
  await client.query('analyze');
  await client.query('checkpoint');
  return join((await client.query('show data_directory')).rows[0].data_directory, 'base');
}

async function startMatchOf(url, one, other) {
  const first = watch(await createRoom(url, { game: 'uno', options: { target: 0 }, ...one }));
  const players = [first, watch(await joinRoom(url, first.room.code, other))];
  await first.room.start();
  await Promise.all(players.map((each) => each.until((_, view) => view?.phase === 'playing')));
  return players;
}

/** `servers()` gives two addresses of one server, and `dataFiles()` the folder of its tables. */
export function ownerCases(servers, dataFiles) {
  it('answers only the owner', async () => {
    const [server] = servers();
    const paths = ['GET players', 'GET players/x', 'DELETE players/x', 'PUT players/x/ban'];
    for (const route of [
      ...paths,
      'GET admin/rooms',
      'GET Admin/boards/',
      'DELETE admin/rooms/x',
    ]) {
      const [method, path] = route.split(' ');
      assert.equal((await asOwner(server, path, method, await tokenFor({}))).status, 403, route);
    }
    assert.equal((await asOwner(server, 'players/nobody%00')).status, 404);
  });

  it('bans a player from boards and rooms, under any name, until the ban is lifted', async () => {
    const [one, other] = servers();
    const key = 'the-key-of-a-troll';
    await sendAs(one, asKey(key), 'Troll', claim('removal', 50));
    await sendAs(one, asKey('bo'), 'Bo', claim('removal', 40));
    const troll = watch(await createRoom(one.url, { game: 'uno', name: 'Troll', key }));
    const ban = `players/${await idOf(one, 'troll')}/ban`;

    assert.equal((await asOwner(other, ban, 'PUT')).status, 204);
    await troll.until(({ connection }) => connection !== 'connected');
    const { rows, own } = await list(one, 'removal', { name: 'Bo' }, asKey('bo'));
    assert.deepEqual([rows.length, own.rank], [1, 1]);
    assert.equal((await sendAs(one, asKey(key), 'Angel', claim('removal', 1))).code, 'banned');
    await assert.rejects(createRoom(one.url, { game: 'uno', name: 'Angel', key }), {
      code: 'banned',
    });

    await asOwner(other, ban, 'DELETE');
    assert.deepEqual(lines(await list(one, 'removal')), ['1 Troll 50', '2 Bo 40']);
    assert.equal((await sendAs(one, asKey(key), 'Troll', claim('removal', 1))).status, 201);
  });

  it('exports a player and erases them from every file, and the others play on', async () => {
    const [one, other] = servers();
    const [sub, name, picture] = [
      'member-4711',
      'Zebulon Quill',
      'https://example.org/zq-face.png',
    ];
    const identity = await tokenFor({ sub, name, picture });
    // Enough others that the rows move between pages.
    const crowd = (from) =>
      Promise.all(
        Array.from({ length: 25 }, (_, at) =>
          sendAs(one, asKey('crowd'), `Guest ${from + at} `.repeat(12), claim('periods', at)),
        ),
      );
    await crowd(0);
    const replay = claim('ranks', 9);
    const { id } = await sendAs(one, asBearer(identity), '', replay);
    await sendAs(one, asKey('cy'), 'Cy', claim('ranks', 8));
    await crowd(25);
    const finished = await startMatchOf(one.url, { identity }, { name: 'Di' });
    await playUno(finished);
    const running = await startMatchOf(one.url, { name: 'Eve' }, { identity });
    await playMoves(running, 3);

    const { body: kept } = await asOwner(other, `players/${sub}`);
    assert.deepEqual([kept.name, kept.picture, kept.rooms.length], [name, picture, 2]);
    assert.deepEqual([kept.entries[0].id, kept.entries[0].replay.intents], [id, replay.intents]);
    assert.equal(kept.waitingResults.length, 2);
    assert.notDeepEqual(filesWith(await dataFiles(), name), []);

    assert.equal((await asOwner(other, `players/${sub}`, 'DELETE')).status, 204);
    assert.deepEqual(filesWith(await dataFiles(), name, sub, picture), []);
    assert.doesNotMatch(one.log() + other.log(), /Zebulon|member-4711/);
    assert.equal((await asOwner(one, `players/${sub}`)).status, 404);
    const page = await list(one, 'ranks', { name: 'Cy' }, asKey('cy'));
    assert.deepEqual([lines(page), page.own.rank], [['1 Cy 8'], 1]);

    const { hand } = running[0].view;
    const back = async ({ room }) =>
      watch(await joinRoom(one.url, room.code, { token: room.token }));
    const [eve, di] = [await back(running[0]), await back(finished[1])];
    assert.ok((await eve.until((_, view) => view)).hand.length >= hand.length - 1);
    const result = await di.until((state) => state.result);
    assert.ok(verify(result.replay).ok);
    assert.doesNotMatch(JSON.stringify([eve.room.state, eve.view, di.room.state]), /Zebulon/);
  });

  it('never stores a guest’s key, and erases its hash', async () => {
    const [server] = servers();
    const key = 'the-secret-key-of-yolanda';
    await sendAs(server, asKey(key), 'Yolanda', claim('rows', 1));
    const room = watch(await createRoom(server.url, { game: 'uno', name: 'Yolanda', key }));
    const id = await idOf(server, 'Yolanda');
    const { keyHash, rooms } = (await asOwner(server, `players/${id}`)).body;
    assert.equal(rooms[0].code, room.room.code);
    assert.deepEqual(filesWith(await dataFiles(), key), []);
    assert.equal((await asOwner(server, `players/${id}`, 'DELETE')).status, 204);
    assert.deepEqual(filesWith(await dataFiles(), 'Yolanda', id, keyHash), []);
    assert.ok(!server.log().includes(key));
  });
}
