import {
  RoomError,
  type CreateRoomOptions,
  type JoinRoomOptions,
  type Room,
} from '../../../channels/room.js';

export interface RoomClient {
  createRoom(server: string, options: CreateRoomOptions): Promise<Room>;
  joinRoom(server: string, code: string, options?: JoinRoomOptions): Promise<Room>;
}

const load = () =>
  import('../../../online/client.js').catch((cause: unknown) => {
    throw new RoomError('unreachable', 'The room’s client could not be fetched.', { cause });
  });

/** The real client, fetched when a player first asks for a room. */
export const lazyClient: RoomClient = {
  createRoom: async (...request) => (await load()).createRoom(...request),
  joinRoom: async (...request) => (await load()).joinRoom(...request),
};
