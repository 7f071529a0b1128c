import { Client, type Room as Socket, type SeatReservation } from '@colyseus/sdk';
import { FRAME_TYPE, type ClientMessage, type ServerMessage } from '../channels/room-wire.js';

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
  #socket: Socket | undefined;
  #listener: Listener | null;
  #silentTicks = 0;
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);

  constructor(server: URL, reservation: object, listener: Listener) {
    this.#listener = listener;
    new Client(server.href).consumeSeatReservation(reservation as SeatReservation).then(
      (socket) => this.#opened(socket),
      () => this.#lose(),
    );
  }

  send(bytes: Uint8Array) {
    this.#socket?.sendBytes(FRAME_TYPE, bytes);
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
    void this.#socket?.leave(false);
  }

  #opened(socket: Socket) {
    this.#socket = socket;
    // The SDK's own way back dies with the server's process. A seat's token does not.
    socket.reconnection.enabled = false;
    socket.onLeave(() => this.#lose());
    socket.onMessage(FRAME_TYPE, (bytes: Uint8Array) => {
      this.#silentTicks = 0;
      this.#listener?.heard(JSON.parse(decoder.decode(bytes)) as ServerMessage);
    });
    if (!this.#listener) this.close();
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
