import type { Problem } from '../channels/protocol.js';
import { RoomError, type RoomErrorCode } from '../channels/room.js';
import { ROOM_PROTOCOL, type Ticket } from '../channels/room-wire.js';

/** The server may itself wait four seconds for a process that has stopped answering. */
const TIMEOUT_MS = 6000;

export function errorOf(problem: Problem<string> & Pick<RoomError, 'game' | 'retryAfter'>) {
  const { code, message, game, retryAfter } = problem;
  return Object.assign(new RoomError(code as RoomErrorCode, message), { game, retryAfter });
}

/** The server's address as a folder, over HTTP. A page may give it relative to its own. */
export function parseServer(server: string | URL): URL {
  const text = String(server ?? '')
    .trim()
    .replace(/^ws(s?):/i, 'http$1:');
  const base = globalThis.location?.href;
  const url = text && URL.canParse(text, base) ? new URL(text, base) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    const message = `"server" takes an address such as https://games.example.org, not "${text}".`;
    throw new RoomError('unreachable', message);
  }
  return new URL(url.pathname.replace(/\/*$/, '/'), url.origin);
}

/** Asks the server for a place in a room. */
export async function requestTicket(
  server: URL,
  path: string,
  fields: object,
  identity?: string,
): Promise<Ticket> {
  const body = toJson({ protocol: ROOM_PROTOCOL, ...fields });
  if (!body) throw new RoomError('bad-option', 'Names and options must be plain JSON.');
  let answer: Partial<Ticket> & { error?: Problem<string> };
  try {
    const response = await fetch(new URL(path, server), {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(identity && { authorization: `Bearer ${identity}` }),
      },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = { ...((await response.json()) as object) };
  } catch (cause) {
    const message = `No room server answers at ${server.href}, or it does not allow this origin.`;
    throw new RoomError('unreachable', message, { cause });
  }
  if (answer.reservation) return answer as Ticket;
  if (typeof answer.error?.code === 'string') throw errorOf(answer.error);
  throw new RoomError('unreachable', `${server.href} is not a room server.`);
}

/** Null for what is not plain data. */
export function toJson(value: object): string | null {
  try {
    return JSON.stringify(value);
  } catch {
    return null;
  }
}
