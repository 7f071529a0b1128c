// The room's client as a page gets it: with the key by which a server knows this browser again.
import type { CreateRoomOptions, JoinRoomOptions } from '../../../channels/room.js';
import { findDefinition } from '../../../kit/elements/catalogue.js';
import { canDefine, whenDefined } from '../../../kit/elements/page-loader.js';
import * as client from '../../../online/client.js';
import { parseServer } from '../../../online/ticket.js';
import { playerKey } from '../identity.js';

/** A Node program may play for many people, and gives each its own `key` if it wants them known. */
const keyFor = (server: string | URL) =>
  globalThis.document && playerKey(parseServer(server).href.replace(/\/$/, ''));

/** Those of the game's model element, if the page has one or its loader can fetch it. */
async function findRules(game: string) {
  if (!globalThis.document) return;
  if (canDefine(`${game}-model`)) await whenDefined(`${game}-model`);
  return findDefinition(game);
}

/** Opens a room on the server at this address. The caller is its host, in seat 0. */
export const createRoom = async (server: string | URL, options: CreateRoomOptions) =>
  client.createRoom(server, { ...options, findRules, key: options.key ?? keyFor(server) });

/** A token takes its seat back; a name or an identity takes one; with none, the caller watches. */
export const joinRoom = async (server: string | URL, code: string, options?: JoinRoomOptions) =>
  client.joinRoom(server, code, { ...options, findRules, key: options?.key ?? keyFor(server) });
