// A replay in an address's fragment: `#replay=1.` and then, in base64url, zlib's deflate of a line
// of JSON and two columns of numbers. docs/replays.md has the layout.
import type { GameName } from '../../../channels/protocol.js';
import { REPLAY_LIMITS, type Replay, type ReplayStep } from '../../../channels/replay.js';
import {
  readReplay,
  ReplayError,
  tooLarge,
  tooNew,
  unreadable,
} from '../../../kit/match/read-replay.js';
import { readBytes } from './read-bytes.js';
import { SHARER_PARAMETER, withSharer } from './sharer.js';

const LINK_VERSION = 1;
/** Firefox opens no address of over a megabyte. */
const MAX_LINK_LENGTH = 1_000_000;
const NEWLINE = 0x0a;
/** A stream inflates each piece whole, and deflate packs up to a thousand bytes into one. */
const PIECE_BYTES = 1024;

/** Also after a route, as in `#/games?replay=…`. */
const REPLAY_PARAMETER = /[#?&]replay=[^&]*/;

const fragmentOf = (address: string) => /#.*/s.exec(address)?.[0] ?? '';

export const isReplayLink = (address: string) => REPLAY_PARAMETER.test(fragmentOf(address));

export function withoutReplay(address: string) {
  const url = new URL(address);
  url.hash = url.hash.replace(SHARER_PARAMETER, '').replace(REPLAY_PARAMETER, '').replace(/^&/, '');
  return url;
}

/**
 * A link that opens the replay on `page`, on a card that gives `name` as the player's. Rejects with
 * an error whose `code` names the cause.
 */
export async function replayToLink(
  replay: Replay<GameName>,
  page: string | URL,
  { name }: { readonly name?: string } = {},
): Promise<string> {
  const packed = new Blob([pack(readReplay(replay))]).stream();
  const bytes = await readBytes(packed.pipeThrough(new CompressionStream('deflate')));
  const url = withoutReplay(String(page));
  // A page that routes by its fragment needs the route to find the game.
  const route = /^#[/!]/.test(url.hash) ? url.hash + (url.hash.includes('?') ? '&' : '?') : '';
  url.hash = '';
  const packedLink = `${url.href}${route || '#'}replay=${LINK_VERSION}.${toBase64Url(bytes)}`;
  const link = withSharer(packedLink, name);
  if (link.length > MAX_LINK_LENGTH) throw linkTooLong();
  return link;
}

/** The replay in a link, not yet verified. Rejects with an error whose `code` names the cause. */
export async function replayFromLink(link: string | URL): Promise<Replay<GameName>> {
  const address = String(link);
  if (address.length > MAX_LINK_LENGTH) throw linkTooLong();
  // Mail breaks long lines, and a sentence may end just after the link.
  const parameter = REPLAY_PARAMETER.exec(fragmentOf(address))?.[0].replace(/\s|%20|%0[AD]/gi, '');
  const [, version, data] = /^.replay=(\d+)\.([\w-]*)/.exec(parameter ?? '') ?? [];
  if (!data) throw unreadable('the link has none');
  if (Number(version) > LINK_VERSION) throw tooNew('link is', Number(version), LINK_VERSION);
  try {
    return readReplay(unpack(await inflate(fromBase64Url(data))));
  } catch (error) {
    throw error instanceof ReplayError ? error : unreadable('the link is cut short or damaged');
  }
}

const linkTooLong = () => tooLarge(`${MAX_LINK_LENGTH} characters in a link`);

/** Times and intents each repeat far more than their pairs do, so each has a column. */
function pack({ steps, ...header }: Replay<GameName>) {
  const times = [...new Set(steps.map(([ms]) => ms))];
  const places = new Map(times.map((ms, place) => [ms, place]));
  const bytes = [...new TextEncoder().encode(JSON.stringify({ ...header, times })), NEWLINE];
  const write = (value: number) => {
    for (; value > 0x7f; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
    bytes.push(value);
  };
  for (const [ms] of steps) write(places.get(ms)!);
  for (const [, intent = -1] of steps) write(intent + 1);
  return new Uint8Array(bytes);
}

function unpack(bytes: Uint8Array) {
  const end = bytes.indexOf(NEWLINE);
  const line = new TextDecoder().decode(bytes.subarray(0, end));
  const { times, ...header } = JSON.parse(line) as { times: number[] };
  const numbers = readNumbers(bytes.subarray(end + 1));
  const count = numbers.length / 2;
  if (!Number.isInteger(count)) throw unreadable('its columns differ in length');
  const steps = Array.from({ length: count }, (_, index): ReplayStep => {
    const [ms, intent] = [times[numbers[index]!]!, numbers[count + index]!];
    return intent ? [ms, intent - 1] : [ms];
  });
  return { ...header, steps };
}

/** Unsigned LEB128. */
function readNumbers(bytes: Uint8Array) {
  const numbers: number[] = [];
  let [value, shift] = [0, 0];
  for (const byte of bytes) {
    value |= (byte & 0x7f) << shift;
    shift += 7;
    if (byte > 0x7f) continue;
    if (numbers.push(value) > 2 * REPLAY_LIMITS.steps) {
      throw tooLarge(`${REPLAY_LIMITS.steps} steps`);
    }
    value = shift = 0;
  }
  return numbers;
}

function inflate(bytes: Uint8Array<ArrayBuffer>) {
  let sent = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (sent >= bytes.length) stream.close();
      else stream.enqueue(bytes.slice(sent, (sent += PIECE_BYTES)));
    },
  });
  return readBytes(pieces.pipeThrough(new DecompressionStream('deflate')));
}

const toBase64Url = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
    char.charCodeAt(0),
  );
