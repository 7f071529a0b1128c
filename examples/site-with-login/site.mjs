// A site with a login, a room, a board and points. Run it with:
//   npm install arcade-elements-server express jose && node site.mjs
import { randomBytes, randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { createArcadeServer } from 'arcade-elements-server';
import express from 'express';
import { SignJWT } from 'jose';

// These three stand in for your site's own accounts, sessions and database.
const members = [
  { id: 'member-1', name: 'Ada', password: 'ada', points: 0 },
  { id: 'member-2', name: 'Bob', password: 'bob', points: 0 },
];
const sessions = new Map();
const counted = new Set();

const memberOf = (request) => sessions.get(/session=([\w-]+)/.exec(request.headers.cookie)?.[1]);

const secret = process.env.ARCADE_SECRET ?? randomBytes(32).toString('hex');

const arcade = await createArcadeServer({
  identity: { secret, required: true },
  leaderboards: [{ game: 'simon' }],
  onResult({ id, players, result }) {
    // The same game may be told of again.
    if (counted.has(id)) return;
    counted.add(id);
    for (const [seat, player] of players.entries()) {
      const member = members.find((each) => each.id === player.id);
      if (member) member.points += seat === result.winner ? 10 : 1;
    }
  },
});

const app = express();

app.get('/arcade-token', async (request, response) => {
  const member = memberOf(request);
  if (!member) return response.status(401).end();
  const token = await new SignJWT({ name: member.name })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(member.id)
    .setExpirationTime('10m')
    .sign(new TextEncoder().encode(secret));
  response.set('cache-control', 'no-store').type('text').send(token);
});

app.post('/login', express.urlencoded(), ({ body }, response) => {
  const member = members.find(({ name }) => name === body?.name);
  if (!member || member.password !== body.password) return response.redirect('/');
  const session = randomUUID();
  sessions.set(session, member);
  response.cookie('session', session, { httpOnly: true, sameSite: 'lax' }).redirect('/');
});

app.get('/points', (request, response) => response.json(memberOf(request)?.points ?? null));

app.get('/', (request, response) => {
  const root = fileURLToPath(new URL('.', import.meta.url));
  response.sendFile(memberOf(request) ? 'games.html' : 'login.html', { root });
});

const server = app.listen(process.env.PORT ?? 3000, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);
arcade.attach(server, '/arcade');
