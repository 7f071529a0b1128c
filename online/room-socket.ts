// The client's end of the two frames of Colyseus that a room uses. The server lets no other
// through (`server/src/rooms/socket.ts`), so the 51 kB of Colyseus's own client would add nothing.
import NodeWebSocket from 'ws';
import { FRAME_TYPE } from '../channels/room-wire.js';

/** A frame's first byte. */
const JOIN_ROOM = 10;
const ROOM_DATA_BYTES = 17;

const HEADER = [ROOM_DATA_BYTES, FRAME_TYPE];

interface Reservation {
  readonly processId: string;
  readonly roomId: string;
  readonly sessionId: string;
  /** In a cluster, the host and path of the process that has the room. */
  readonly publicAddress?: string;
}

interface Listener {
  heard(bytes: Uint8Array): void;
  closed(): void;
}

function addressOf(server: URL, { processId, roomId, sessionId, publicAddress }: Reservation) {
  const scheme = server.protocol.replace('http', 'ws');
  const base = publicAddress || server.host + server.pathname.replace(/\/$/, '');
  return `${scheme}//${base}/${processId}/${roomId}?sessionId=${sessionId}`;
}

export class RoomSocket {
  #socket?: WebSocket;
  #hasJoined = false;

  constructor(server: URL, reservation: object, listener: Listener) {
    // Node 20 has no WebSocket of its own.
    const Socket = globalThis.WebSocket ?? NodeWebSocket;
    try {
      this.#socket = new Socket(addressOf(server, reservation as Reservation));
    } catch {
      // An https: page may not open a ws: address, for one.
      queueMicrotask(() => listener.closed());
      return;
    }
    const socket = this.#socket;
    socket.binaryType = 'arraybuffer';
    socket.onclose = socket.onerror = () => listener.closed();
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const frame = new Uint8Array(data);
      if (frame[0] === ROOM_DATA_BYTES) listener.heard(frame.subarray(HEADER.length));
      if (frame[0] !== JOIN_ROOM) return;
      this.#hasJoined = true;
      socket.send(Uint8Array.of(JOIN_ROOM));
    };
  }

  /** Until the server has let the socket in, nothing is sent. */
  send(bytes: Uint8Array) {
    const socket = this.#socket;
    if (!socket || !this.#hasJoined || socket.readyState !== socket.OPEN) return;
    const frame = new Uint8Array(HEADER.length + bytes.length);
    frame.set(HEADER);
    frame.set(bytes, HEADER.length);
    socket.send(frame);
  }

  close() {
    this.#socket?.close();
  }
}
