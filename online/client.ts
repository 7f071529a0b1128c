import type { CreateRoomOptions, JoinRoomOptions, Room, RoomError } from '../channels/room.js';
import { newTab, OnlineRoom, type ClientOptions } from './online-room.js';

/** The tabs of the joins that broke off. The server may have made a seat, which only they can claim. */
const unfinished = new Map<string, string>();

/** Opens a room on the server at this address. The caller is its host, in seat 0. */
export async function createRoom(
  server: string | URL,
  { game, name, options, ...player }: CreateRoomOptions & ClientOptions,
): Promise<Room> {
  return OnlineRoom.open(server, 'rooms', { game, name, options }, player);
}

/** A token takes its seat back; a name or an identity takes one; with none, the caller watches. */
export async function joinRoom(
  server: string | URL,
  code: string,
  { name, token, watch, game, ...player }: JoinRoomOptions & ClientOptions = {},
): Promise<Room> {
  const request = { code, game, ...(watch ? { watch } : token ? { token } : { name }) };
  const attempt = [server, code, name].join('\n');
  const tab = unfinished.get(attempt) ?? newTab();
  unfinished.delete(attempt);
  return OnlineRoom.open(server, 'rooms/join', request, player, tab).catch((error: RoomError) => {
    if (name && error.code === 'unreachable') unfinished.set(attempt, tab);
    throw error;
  });
}
