import { REPLAY_LIMITS } from '../../../channels/replay.js';
import { tooLarge } from '../../../kit/match/read-replay.js';

/** All of a stream, which is cancelled as soon as it has given more than a replay may hold. */
export async function readBytes(stream: ReadableStream<Uint8Array<ArrayBuffer>>) {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  const collector = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      length += chunk.length;
      if (length > REPLAY_LIMITS.characters) throw tooLarge(`${REPLAY_LIMITS.characters} bytes`);
      chunks.push(chunk);
    },
  });
  await stream.pipeTo(collector);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
