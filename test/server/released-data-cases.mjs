// The data that release 1.0 left, on either database.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { verify } from '../../dist/models/index.js';
import { joinRoom } from '../../dist/online/index.js';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';
import {
  ADMIN_TOKEN,
  asBearer,
  call,
  lines,
  list,
  padded,
  playDebris,
  playSimon,
  send,
} from './leaderboard-cases.mjs';
import { asOwner, filesWith, idOf } from './owner-cases.mjs';
import { playMoves, watch } from './players.mjs';

const FIXTURE = inRoot('test/fixtures/server/release-1');
const released = readJson(`${FIXTURE}.json`);

/**
 * `serverOn(test, sql)` starts a server on a new database of this kind, after running the SQL. Its
 * `dataFiles()` gives the folder of the tables.
 */
export function releasedDataCases(kind, serverOn) {
  it('opens the released data with every entry and its running room', async (test) => {
    const dump = readFileSync(`${FIXTURE}.${kind}.sql`, 'utf8');
    // A room that has since been deleted, which the release left in its free pages.
    const gone = `insert into room_log values ('${released[kind].code}', -1, '${'Zoë Quillfeather '.repeat(2000)}');
      delete from room_log where seq = -1;`;
    const server = await serverOn(
      test,
      `${dump} ${gone} update rooms set used_at = ${Date.now()};`,
    );

    const headers = asBearer(ADMIN_TOKEN);
    for (const { game, id, score } of released.entries) {
      const replay = await (
        await fetch(`${server.url}/leaderboards/${game}/${id}`, { headers })
      ).json();
      assert.equal(verify(replay).result.score, score);
    }
    const [annsFirst, annsBest, , , zoe] = released.entries;
    const page = await list(server, 'simon', { own: annsFirst.id });
    assert.deepEqual(lines(page), ['1 ann 9', '1 Bo 9', '3 Zoë Quillfeather 4']);
    assert.equal(page.own.id, annsBest.id);
    assert.equal((await list(server, 'simon', { own: zoe.id })).own.rank, 3);
    const daily = { options: '{"daily":true}', day: released.day };
    assert.deepEqual(lines(await list(server, 'simon', daily)), ['1 Cy 3']);

    assert.equal((await send(server, 'Eve', playSimon({ seed: 2 }, 9).replay)).isNew, false);
    assert.equal((await send(server, 'Rude', playSimon({ seed: 6 }, 12).replay)).code, 'removed');
    await send(server, 'Bo', playSimon({ seed: 7 }, 10).replay);
    await call(server, `simon/${annsBest.id}`, { method: 'DELETE', headers });
    assert.deepEqual(lines(await list(server, 'simon')).slice(0, 2), ['1 Bo 10', '2 ann 5']);

    // The prints of old runs are taken in the background.
    const copy = padded(playDebris({ seed: 2, levels: 1 }).replay);
    await server.logged('took the prints');
    assert.equal((await send(server, 'Cheat', copy)).isOwn, false);

    const { code, tokens, hands } = released[kind];
    const players = [];
    for (const token of tokens) players.push(watch(await joinRoom(server.url, code, { token })));
    assert.deepEqual(
      players.map(({ view }) => view.hand),
      hands,
    );
    await playMoves(players, 2);

    const erasure = await asOwner(
      server,
      `players/${await idOf(server, 'Quillfeather')}`,
      'DELETE',
    );
    assert.equal(erasure.status, 204);
    assert.deepEqual(filesWith(await server.dataFiles(), 'Quillfeather'), []);
  });
}
