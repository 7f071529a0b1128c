import type { ClientMessage, ServerMessage } from '../channels/room-wire.js';
import { RoomSocket } from './room-socket.js';

/**
 * A socket often dies without a word: the network changed, or the server froze. Silence is counted
 * in ticks, not by the clock, so that a page which was asleep asks before it gives up.
 */
const TICK_MS = 1000;
const PING_AT_TICK = 3;
const LOST_AT_TICK = 6;

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder();

export const encode = (json: string) => encoder.encode(json);

const PING = /* @__PURE__ */ encode(JSON.stringify({ type: 'ping' } satisfies ClientMessage));

interface Listener {
  heard(message: ServerMessage): void;
  /** Called once, and not after `close()`. */
  lost(): void;
}

/** One socket to a room, for as long as it lasts. */
export class Link {
  readonly #socket: RoomSocket;
  #listener: Listener | null;
  #silentTicks = 0;
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);

  constructor(server: URL, reservation: object, listener: Listener) {
    this.#listener = listener;
    this.#socket = new RoomSocket(server, reservation, {
      heard: (bytes) => {
        this.#silentTicks = 0;
        this.#listener?.heard(JSON.parse(decoder.decode(bytes)) as ServerMessage);
      },
      closed: () => this.#lose(),
    });
  }

  send(bytes: Uint8Array) {
    this.#socket.send(bytes);
  }

  /** Asks at once whether the socket is alive. */
  probe() {
    if (this.#silentTicks >= PING_AT_TICK) return;
    this.#silentTicks = PING_AT_TICK;
    this.send(PING);
  }

  close() {
    this.#listener = null;
    clearInterval(this.#timer);
    this.#socket.close();
  }

  #tick() {
    this.#silentTicks++;
    if (this.#silentTicks === PING_AT_TICK) this.send(PING);
    if (this.#silentTicks === LOST_AT_TICK) this.#lose();
  }

  #lose() {
    const listener = this.#listener;
    if (!listener) return;
    this.close();
    listener.lost();
  }
}
