import type { CreateRoomOptions, JoinRoomOptions, Room } from '../channels/room.js';
import { OnlineRoom } from './online-room.js';

/** Opens a room on the server at this address. The caller is its host, in seat 0. */
export async function createRoom(
  server: string | URL,
  { game, name, options }: CreateRoomOptions,
): Promise<Room> {
  return OnlineRoom.open(server, 'rooms', { game, name, options });
}

/** A token takes its seat back; a name takes a new one; with neither, the caller watches. */
export async function joinRoom(
  server: string | URL,
  code: string,
  { name, token }: JoinRoomOptions = {},
): Promise<Room> {
  return OnlineRoom.open(server, 'rooms/join', token ? { code, token } : { code, name });
}
