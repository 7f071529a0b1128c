import type { Identity } from '../channels/room.js';

export type { Identity };

/** Ask before each request, since the last token may have expired. Undefined for a guest. */
export async function tokenOf(identity: Identity | null | undefined) {
  const token = typeof identity === 'function' ? await identity() : identity;
  return token?.trim() || undefined;
}
