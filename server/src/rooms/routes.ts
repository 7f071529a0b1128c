import express, { Router, type Request } from 'express';
import * as v from 'valibot';
import { parseRoomCode } from '../../../channels/room.js';
import { ROOM_PROTOCOL, type Ticket } from '../../../channels/room-wire.js';
import { limitAddresses } from '../address-limit.js';
import { within } from '../deadline.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { Directory } from './directory.js';
import { limitGuesses } from './guesses.js';
import { noSuchRoom, refusal } from './refusals.js';
import { createRecord } from './roster.js';
import { hashToken, newToken } from './secrets.js';
import { parseHostOptions } from './setup.js';

const bodySchema = v.looseObject({
  protocol: v.number(),
  tab: v.pipe(v.string(), v.maxLength(64)),
  returning: v.optional(v.boolean()),
});

function parseBody({ body }: Request) {
  const parsed = v.safeParse(bodySchema, body);
  if (!parsed.success) throw refusal('bad-command', 'The request is not one of a room’s client.');
  if (parsed.output.protocol === ROOM_PROTOCOL) return parsed.output;
  const message = `This server speaks protocol ${ROOM_PROTOCOL}, and the client another.`;
  throw refusal('unsupported-protocol', message);
}

/** A database that hangs gets a refusal out before the client gives up. */
const inTime = <Result>(work: Promise<Result>) => within(5000, work);

const isWrongGuess = (error: unknown) =>
  error instanceof Refusal && (error.code === 'no-such-room' || error.code === 'bad-token');

/** The two requests that lead to a room's socket. Codes and tokens travel in the body, not the URL. */
export function roomRoutes({ config, redis }: Services, directory: Directory) {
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
    const { tab, ...body } = parseBody(request);
    const game = directory.findGame(body.game);
    const token = newToken();
    const tokenHash = hashToken(token);
    const record = createRecord(game.name, body.name, tokenHash);
    record.options = parseHostOptions(game, body.options);
    await newRooms.count(request);
    const code = await inTime(directory.create(record));
    const reservation = await inTime(directory.reserve(code, { tab, tokenHash }));
    await guesses.right(request, code);
    response.status(201).json({ reservation, token } satisfies Ticket);
  });

  router.post('/rooms/join', json, async (request, response) => {
    const { tab, returning, name, token, code: typedCode } = parseBody(request);
    const code = parseRoomCode(typedCode);
    if (!code) throw noSuchRoom();
    // A good token always gets in, so that one guesser does not lock out a whole school.
    if (token == null) await guesses.check(request, code);
    const who =
      token == null ? { name } : { tokenHash: hashToken(typeof token === 'string' ? token : '') };
    const reservation = await inTime(directory.reserve(code, { tab, returning, ...who })).catch(
      async (error: unknown) => {
        if (isWrongGuess(error)) await guesses.wrong(request, code);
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
