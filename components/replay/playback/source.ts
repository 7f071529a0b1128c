import { isReplayLink, replayFromLink } from '../sharing/link.js';
import { readBytes } from '../sharing/read-bytes.js';
import { ReplayError } from '../../../kit/match/read-replay.js';

const FETCH_MS = 30_000;

/** A replay that could not be fetched, as opposed to one that is bad. */
export class FetchError extends Error {
  readonly code = 'replay-unavailable';
}

const readText = async (stream: ReadableStream<Uint8Array<ArrayBuffer>>) =>
  new TextDecoder().decode(await readBytes(stream));

/** A replay or its JSON text, out of a replay, its text, a link, or a file that holds either. */
export async function readSource(given: unknown): Promise<unknown> {
  const value =
    typeof (given as Blob).stream === 'function' ? await readText((given as Blob).stream()) : given;
  const isLink = value instanceof URL || (typeof value === 'string' && !/^\s*\{/.test(value));
  return isLink && isReplayLink(String(value)) ? replayFromLink(value) : value;
}

/** The same for an address. A shared link holds its replay, so it needs no request. */
export async function fetchSource(src: string, signal: AbortSignal) {
  return readSource(isReplayLink(src) ? src : await fetchText(src, signal));
}

async function fetchText(src: string, signal: AbortSignal) {
  try {
    const response = await fetch(src, {
      signal: AbortSignal.any([signal, AbortSignal.timeout(FETCH_MS)]),
    });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.body ? await readText(response.body) : '';
  } catch (cause) {
    if (cause instanceof ReplayError) throw cause;
    throw new FetchError(`The replay cannot be fetched: ${(cause as Error).message}`, { cause });
  }
}
