import type { Server as HttpServer } from 'node:http';
import type { Services } from '../services.js';
import { startColyseus } from './colyseus.js';
import { Directory } from './directory.js';
import { roomRoutes } from './routes.js';
import { RoomStore } from './store.js';

/** Starts serving rooms: their sockets on `http`, and routes for the app. */
export async function startRooms(services: Services, http: HttpServer, publicAddress?: string) {
  const colyseus = await startColyseus(services, http, publicAddress);
  const directory = new Directory(services, new RoomStore(services));
  return {
    routes: roomRoutes(services, directory),
    async close() {
      await directory.close();
      await colyseus.gracefullyShutdown(false);
    },
  };
}
