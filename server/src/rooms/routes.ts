import express, { Router, type Request } from 'express';
import * as v from 'valibot';
import { parseRoomCode } from '../../../channels/room.js';
import { ROOM_PROTOCOL, type Ticket } from '../../../channels/room-wire.js';
import { limitAddresses } from '../address-limit.js';
import { within } from '../deadline.js';
import { credentialsOf } from '../players/players.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { Arrival } from './admission.js';
import { applicantOf, visitorOf } from './credentials.js';
import type { Directory } from './directory.js';
import { limitGuesses } from './guesses.js';
import { wantedLook } from './messages.js';
import { noSuchRoom, refusal } from './refusals.js';
import { createRecord, type Applicant } from './roster.js';
import { hashToken, newToken } from './secrets.js';
import { parseHostOptions } from './setup.js';

const bodySchema = v.looseObject({
  protocol: v.number(),
  tab: v.pipe(v.string(), v.maxLength(64)),
  returning: v.optional(v.boolean()),
  watch: v.optional(v.boolean()),
  heartbeat: v.optional(v.boolean()),
  look: wantedLook,
});

function parseBody({ body }: Request) {
  const parsed = v.safeParse(bodySchema, body);
  if (!parsed.success) throw refusal('bad-command', 'The request is not one of a room’s client.');
  if (parsed.output.protocol === ROOM_PROTOCOL) return parsed.output;
  const message = `This server speaks protocol ${ROOM_PROTOCOL}, and the client another.`;
  throw refusal('unsupported-protocol', message);
}

function credentialsIn(request: Request, body: Record<string, unknown>) {
  const { token, key } = credentialsOf(request);
  return { token, key: body.key ?? key, name: body.name };
}

/** A database that hangs gets a refusal out before the client gives up. */
const inTime = <Result>(work: Promise<Result>) => within(5000, work);

const isWrongGuess = (error: unknown) =>
  error instanceof Refusal && (error.code === 'no-such-room' || error.code === 'bad-token');

/** The two requests that lead to a room's socket. Codes and tokens travel in the body, not the URL. */
export function roomRoutes({ config, redis, players }: Services, directory: Directory) {
  const { messageBytes, roomsPerHour, guessesPerMinute } = config.limits;
  const json = express.json({ limit: messageBytes, inflate: false });
  const newRooms = limitAddresses(redis, {
    name: 'rooms',
    times: roomsPerHour,
    seconds: 3600,
    refusal: () => refusal('too-many-rooms', `An address may open ${roomsPerHour} rooms an hour.`),
  });
  const guesses = limitGuesses(redis, guessesPerMinute);

  const router = Router();

  router.post('/rooms', json, async (request, response) => {
    const { tab, heartbeat, look, ...body } = parseBody(request);
    const game = directory.findGame(body.game);
    const token = newToken();
    const tokenHash = hashToken(token);
    const creator = await inTime(applicantOf(players, credentialsIn(request, body), look));
    const record = createRecord(game.name, creator, tokenHash);
    record.options = parseHostOptions(game, body.options);
    record.turnSeconds = game.rules.online.turnSeconds ?? record.turnSeconds;
    await newRooms.count(request);
    const code = await inTime(directory.create(record));
    const reservation = await inTime(directory.reserve(code, { tab, heartbeat, tokenHash }));
    await guesses.right(request, code);
    response.status(201).json({ reservation, token } satisfies Ticket);
  });

  router.post('/rooms/join', json, async (request, response) => {
    const { tab, returning, heartbeat, watch, look, token, ...body } = parseBody(request);
    const code = parseRoomCode(body.code);
    if (!code) throw noSuchRoom();
    // A good token always gets in, so that one guesser does not lock out a whole school.
    if (token == null) await guesses.check(request, code);
    const credentials = credentialsIn(request, body);
    const wantsSeat = token == null && !watch && (credentials.name ?? credentials.token) != null;
    const who: Promise<Partial<Applicant>> = wantsSeat
      ? applicantOf(players, credentials, look)
      : visitorOf(players, credentials);
    const arrival: Arrival = {
      ...(await inTime(who)),
      tab,
      returning,
      heartbeat,
      watch: token == null && !wantsSeat,
      tokenHash: token == null ? undefined : hashToken(typeof token === 'string' ? token : ''),
      game: typeof body.game === 'string' ? body.game : undefined,
    };
    const reservation = await inTime(directory.reserve(code, arrival)).catch(
      async (error: unknown) => {
        if (isWrongGuess(error)) await guesses.wrong(request, code);
        // Any other refusal would tell a guesser that the room exists.
        else if (error instanceof Refusal) await guesses.check(request, code);
        throw error;
      },
    );
    // Again, or guesses that were sent all at once would all get an answer.
    if (token == null) await guesses.check(request, code);
    await guesses.right(request, code);
    response.json({ reservation } satisfies Ticket);
  });

  return router;
}
