// The checks on what a client sends.
import * as v from 'valibot';
import { isLook, type Look } from '../../../channels/looks.js';
import type { InputMessage } from '../../../channels/real-time.js';
import { REACTIONS, ROOM_LIMITS } from '../../../channels/room.js';
import type { WireCommand } from '../../../channels/room-wire.js';
import { MOST_CODES } from '../../../kit/real-time/codebook.js';
import { quote } from '../../../kit/rules/game-error.js';
import { refusal, type RoomRefusal } from './refusals.js';

const { minTurnSeconds, maxTurnSeconds } = ROOM_LIMITS;

/** For a field that has an error code of its own. */
const checkedLater = v.optional(v.unknown());
const id = v.pipe(v.number('an id'), v.safeInteger('an id'));
const turnSeconds = v.custom<number>(
  (value) =>
    value === 0 ||
    (Number.isInteger(value) && Number(value) >= minTurnSeconds && Number(value) <= maxTurnSeconds),
  `0, or a whole number from ${minTurnSeconds} to ${maxTurnSeconds}`,
);
const oneOf = <const Values extends readonly string[]>(values: Values) =>
  v.picklist(values, values.join(', '));

const look = v.custom<Look>(isLook, 'a color and a face');
/** Only a wish, so that one from another release does not keep its player out. */
export const wantedLook = v.fallback(v.optional(look), undefined);

/** More than fits in a message of the default size. */
const MOST_LEVELS = 2048;

const isTooDeep = (value: unknown, levels = MOST_LEVELS): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (!levels || Object.values(value).some((inner) => isTooDeep(inner, levels - 1)));

/** JSON that is nested deeply enough can be read, but not written. As null, it is refused. */
const intent = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((value) => (isTooDeep(value) ? null : value)),
  ),
);

const messageSchema = v.variant('type', [
  v.object({
    type: v.literal('move'),
    version: v.number(),
    count: v.optional(id),
    intent,
  }),
  v.object({ type: v.literal('command'), id: v.number(), command: checkedLater }),
  v.object({ type: v.literal('sync') }),
  v.object({ type: v.literal('unsync') }),
  v.object({ type: v.literal('time'), at: v.number() }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('pong') }),
]);

const inputSchema = v.tuple([id, v.pipe(id, v.minValue(0), v.ltValue(MOST_CODES)), intent]);

const typed = <const Type extends WireCommand['type'], Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) => v.object({ type: v.literal(type), ...fields }, 'a value');

const commandSchema = v.variant(
  'type',
  [
    typed('set-options', { options: checkedLater }),
    typed('add-bot', { level: v.nullish(oneOf(['easy', 'normal', 'hard']), 'normal') }),
    typed('order', { ids: v.array(id, 'a list of ids') }),
    typed('remove', { id }),
    typed('set-timer', { seconds: turnSeconds }),
    typed('make-host', { id }),
    typed('lock', { locked: v.boolean('true or false') }),
    typed('give-seat', { seat: v.pipe(v.number('a seat'), v.safeInteger('a seat')), id }),
    typed('set-look', { look }),
    typed('sit', {
      name: checkedLater,
      key: checkedLater,
      identity: checkedLater,
      look: wantedLook,
    }),
    typed('resume', {}),
    typed('react', { reaction: oneOf(REACTIONS) }),
    typed('lobby', {}),
    typed('ready', {}),
    typed('rematch', {}),
    typed('start', {}),
    typed('leave', {}),
  ],
  'the name of a command',
);

export type Message = v.InferOutput<typeof messageSchema> | InputMessage;
/** A message that waits for its turn, and is answered. */
export type Request = Extract<Message, { type: 'move' | 'command' }>;
export type Command = v.InferOutput<typeof commandSchema>;

export const isRequest = (message: Message): message is Request =>
  'type' in message && (message.type === 'move' || message.type === 'command');

/** Null for what no client of ours sends. */
export function parseMessage(bytes: Buffer): Message | null {
  try {
    const message: unknown = JSON.parse(bytes.toString());
    return v.parse(Array.isArray(message) ? inputSchema : messageSchema, message);
  } catch {
    return null;
  }
}

export function readCommand(command: unknown): Command | RoomRefusal {
  const parsed = v.safeParse(commandSchema, command);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? 'type';
  return refusal('bad-command', `"${field}" takes ${issue.message}, not ${quote(issue.input)}.`);
}
