import { createHash } from 'node:crypto';
import { nameKey } from '../../../channels/names.js';

/** A person whom the server knows again. It is plain JSON, and holds no secret. */
export interface Player {
  /** A signed player's `sub`, or else a `guestId`. */
  readonly id: string;
  readonly name: string;
  readonly picture: string | null;
  /** Whether the host site vouches for the name. */
  readonly signed: boolean;
  /** The hash of a guest's key, which all who play in one browser share. */
  readonly browser: string | null;
}

/** What a client says of itself, unchecked. */
export interface Credentials {
  /** The secret that a browser keeps. */
  readonly key?: unknown;
  /** A JWT from the host site. With one, the other two do not count. */
  readonly token?: unknown;
  readonly name?: unknown;
}

// These hashes are stored, so they cannot change without a migration.
const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** A key is random, so it needs no salt and no slow hash. */
export const hashKey = (key: string) => hash(key);

/** Each name in a browser is a player of its own. Without a browser, the name is all there is. */
export const guestId = (browser: string | null, name: string) =>
  `guest-${hash(JSON.stringify([browser, nameKey(name).toLowerCase()]))}`;

export const isGuestId = (id: string) => /^guest-[\da-f]{32}$/.test(id);
