// Colyseus carries the sockets, and calls between processes. What a room does is in `LiveRoom`.
import { createServer, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { format } from 'node:util';
import { initializeRoomCache, matchMaker, Room, Server, type Client } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Problem } from '../../../channels/protocol.js';
import type { WireErrorCode } from '../../../channels/room-wire.js';
import type { Log } from '../log.js';
import { isAllowedOrigin } from '../origins.js';
import type { Services } from '../services.js';
import type { Arrival } from './admission.js';
import { Connection } from './connection.js';
import type { LiveRoom, Order } from './live-room.js';
import { RoomRefusal } from './refusals.js';
import { FRAME_HEADER_BYTES, GuardedSocket } from './socket.js';
import type { Claim } from './store.js';

const ROOM_NAME = 'arcade';
const SOCKET_PATH = /^(\/[\w.-]+){2,}\?sessionId=[\w-]+(&|$)/;

/** Null from a room that is closing. An error would lose its code between processes. */
export type Answer =
  { reservation: object } | { error: Problem<WireErrorCode> & { game?: string } } | null;

/** With the epoch in its name, a deposed room can never be mistaken for its successor. */
export const roomIdOf = ({ code, epoch }: Claim) => `${code}-${epoch}`;

class ArcadeRoom extends Room {
  override autoDispose = false;
  // There is no Colyseus state to patch, and with no rate at all a room ticks 60 times a second.
  override patchRate = 3_600_000;
  #live!: LiveRoom;
  readonly #connections = new Map<Client, Connection>();

  override onCreate({ live }: { live: LiveRoom }) {
    this.roomId = roomIdOf(live.claim);
    this.#live = live;
  }

  /** Called from any process. */
  async reserve(arrival: Arrival): Promise<Answer> {
    if (this.#live.isClosed) return null;
    try {
      this.#live.checkArrival(arrival);
    } catch (error) {
      if (error instanceof RoomRefusal) {
        const { code, reason, game } = error;
        return { error: { code, message: reason, game } };
      }
      throw error;
    }
    const { processId, publicAddress } = matchMaker;
    const listing = { name: ROOM_NAME, roomId: this.roomId, processId, publicAddress };
    return { reservation: await matchMaker.reserveSeatFor(initializeRoomCache(listing), arrival) };
  }

  /** Called from any process. */
  obey(order: Order) {
    return this.#live.obey(order);
  }

  override onJoin(client: Client, arrival: Arrival) {
    // Until then Colyseus holds messages back, and would lose a refusal on closing.
    client.ref.once('joined', () => {
      const connection = new Connection(client, arrival.tab, this.#live.services);
      this.#connections.set(client, connection);
      this.#listen(client, connection);
      this.#live.admit(connection, arrival);
    });
  }

  override onLeave(client: Client) {
    const connection = this.#connections.get(client);
    this.#connections.delete(client);
    if (connection) this.#live.depart(connection);
  }

  #listen(client: Client, connection: Connection) {
    client.ref.on('payload', (bytes: Buffer) => {
      const request = connection.read(bytes);
      if (request) this.#live.receive(connection, request);
    });
  }
}

/** Puts a room where clients and other processes can reach it, until it closes. */
export async function listRoom(live: LiveRoom) {
  const { roomId } = await matchMaker.createRoom(ROOM_NAME, { live });
  const room = matchMaker.getLocalRoomById(roomId);
  void live.closed.then(() => room.disconnect());
}

/** Asks a room on any process for a place. Null if it does not answer in time. */
export function askRoom(claim: Claim, arrival: Arrival, timeoutMs: number): Promise<Answer> {
  return matchMaker
    .remoteRoomCall<ArcadeRoom, 'reserve'>(roomIdOf(claim), 'reserve', [arrival], timeoutMs)
    .catch(() => null);
}

/** Gives whether a room on any process has carried out the order in time. */
export function orderRoom(claim: Claim, order: Order, timeoutMs: number): Promise<boolean> {
  return matchMaker
    .remoteRoomCall<ArcadeRoom, 'obey'>(roomIdOf(claim), 'obey', [order], timeoutMs)
    .catch(() => false);
}

/** Colyseus logs as a console does. */
function consoleOf(log: Log) {
  const at =
    (level: 'debug' | 'info' | 'warn' | 'error') =>
    (...parts: unknown[]) =>
      log[level]({ from: 'colyseus' }, format(...parts));
  return {
    trace: at('debug'),
    debug: at('debug'),
    info: at('info'),
    warn: at('warn'),
    error: at('error'),
  };
}

export async function startColyseus(services: Services, publicAddress?: string) {
  const { config, redis, log } = services;
  // Colyseus would take every socket of a server, and close it. So it gets one that never listens.
  const http = createServer();
  const server = new Server({
    transport: new WebSocketTransport({
      server: http,
      WebSocket: GuardedSocket,
      pingInterval: 0,
      clientTracking: false,
      maxPayload: FRAME_HEADER_BYTES + config.limits.messageBytes,
      verifyClient: ({ req }: { req: IncomingMessage }) =>
        SOCKET_PATH.test(req.url!) && isAllowedOrigin(config, req),
    }),
    ...(redis && { presence: new RedisPresence(redis), driver: new RedisDriver(redis) }),
    publicAddress,
    // A claim is made in the name of this process, so the room must open here.
    selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
    logger: consoleOf(log),
    gracefullyShutdown: false,
  });
  server.define(ROOM_NAME, ArcadeRoom);
  // Not `server.listen`, which would open Colyseus's own routes, to any origin.
  await matchMaker.onReady;
  await matchMaker.accept();
  return {
    upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) =>
      void http.emit('upgrade', request, socket, head),
    close: () => server.gracefullyShutdown(false),
  };
}
