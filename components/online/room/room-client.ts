import {
  RoomError,
  type CreateRoomOptions,
  type Identity,
  type JoinRoomOptions,
  type Room,
} from '../../../channels/room.js';
import { tokenOf } from '../../../online/identity.js';
import { storedLook, type Venue } from '../player-store.js';

export interface RoomClient {
  createRoom(server: string, options: CreateRoomOptions): Promise<Room>;
  joinRoom(server: string, code: string, options?: JoinRoomOptions): Promise<Room>;
}

const fetchClient = () => import('./keyed-client.js');

const load = (server: string) =>
  fetchClient().catch(async (cause: unknown) => {
    const failure = (code: 'unreachable' | 'unsupported-protocol') =>
      new RoomError(code, 'The room’s client could not be fetched.', { cause });
    const health = await fetch(server.replace(/\/?$/, '/health')).catch(() => null);
    if (!health?.ok) throw failure('unreachable');
    // If it fails again with the server up, the file went with the release that this page is from.
    return fetchClient().catch(() => Promise.reject(failure('unsupported-protocol')));
  });

/** The real client, fetched when a player first asks for a room. */
export function lazyClient(page: {
  identity(): Identity | null | undefined;
  venue(): Venue;
}): RoomClient {
  // The page may put a new token in place of the last at any time.
  const player = () => ({ identity: () => tokenOf(page.identity()), look: storedLook() });
  return {
    createRoom: async (server, options) =>
      (await load(server)).createRoom(server, { ...player(), ...options }),
    async joinRoom(server, code, options) {
      const { game } = page.venue();
      return (await load(server)).joinRoom(server, code, { ...player(), game, ...options });
    },
  };
}
