import type { Services } from '../services.js';
import { roomAdmin } from './admin.js';
import { startColyseus } from './colyseus.js';
import { Directory } from './directory.js';
import { roomRoutes } from './routes.js';
import { RoomStore } from './store.js';

/** Starts serving rooms: routes for the app, and `upgrade` for their sockets. */
export async function startRooms(services: Services, publicAddress?: string) {
  const colyseus = await startColyseus(services, publicAddress);
  const store = new RoomStore(services);
  const directory = new Directory(services, store);
  return {
    routes: roomRoutes(services, directory),
    admin: roomAdmin(services, directory, store),
    upgrade: colyseus.upgrade,
    async close() {
      store.stopWaiting();
      await directory.close();
      await colyseus.close();
    },
  };
}
