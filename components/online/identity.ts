import * as v from 'valibot';
import { storedValue } from './player-store.js';

const stored = storedValue(
  'localStorage',
  'arcade-elements:online:keys',
  v.object({ version: v.literal(1), keys: v.record(v.string(), v.string()) }),
  { version: 1, keys: {} },
);

const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(24))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');

/** A socket's address and a page's name the same server. */
const nameOf = (server: string) => server.replace(/^ws/, 'http');

/** This browser's key, if it has played there. */
export const knownKey = (server: string) => stored.read().keys[nameOf(server)];

/**
 * The secret by which a server knows this browser again. Each server gets its own, so that none
 * can pass for the player at another. With the name that is sent beside it, it makes one player.
 */
export function playerKey(server: string) {
  const known = knownKey(server);
  if (known) return known;
  const key = newKey();
  stored.update(({ keys }) => ({ keys: { ...keys, [nameOf(server)]: key } }));
  return key;
}
