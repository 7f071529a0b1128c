import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { FRAME_TYPE } from '../../../channels/room-wire.js';
import { Pulse } from './pulse.js';

/** A silent client is pinged after one beat, and dropped after three. */
const pulse = new Pulse(4000);
const MOST_SILENT_BEATS = 3;
/** A client that reads more slowly than this allows comes back for a whole state. */
const MOST_BUFFERED_BYTES = 4_000_000;
const PROTOCOL_ERROR = 1002;

/** The bytes that Colyseus puts before a message. */
const FRAME_HEADER = String.fromCharCode(Protocol.ROOM_DATA_BYTES, FRAME_TYPE);
export const FRAME_HEADER_BYTES = FRAME_HEADER.length;

/** What Colyseus's `sendBytes` makes, without its two copies. */
export const frameOf = (json: string) => Buffer.from(FRAME_HEADER + json);

/**
 * A socket that lets only one frame through to Colyseus, which would decode others before any limit
 * applied: the one that confirms a join. It then emits `joined`, and `payload` for each of ours.
 */
export class GuardedSocket extends WebSocket {
  #joined = false;
  #silentBeats = 0;

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event === 'open') pulse.add(this);
    if (event === 'close') pulse.delete(this);
    if (event === 'pong' && this.#joined) this.#silentBeats = 0;
    return event === 'message' ? this.#receive(args[0] as Buffer) : super.emit(event, ...args);
  }

  #receive(frame: Buffer) {
    const [code, type] = frame;
    const wasJoined = this.#joined;
    const isExpected = wasJoined
      ? code === Protocol.ROOM_DATA_BYTES && type === FRAME_TYPE
      : code === Protocol.JOIN_ROOM;
    if (!isExpected || this.readyState !== WebSocket.OPEN) {
      this.close(PROTOCOL_ERROR, 'This is not a frame of a room.');
      return false;
    }
    this.#joined = true;
    this.#silentBeats = 0;
    if (wasJoined) return super.emit('payload', frame.subarray(FRAME_HEADER_BYTES));
    super.emit('message', frame);
    return super.emit('joined');
  }

  beat() {
    const isGone = ++this.#silentBeats > MOST_SILENT_BEATS;
    if (isGone || this.bufferedAmount > MOST_BUFFERED_BYTES) this.terminate();
    else if (this.#silentBeats > 1) this.ping();
  }
}
