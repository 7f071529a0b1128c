/** A JWT from the host site, or a function that gives a fresh one, or none for a guest. */
export type Identity = string | (() => MaybeToken | Promise<MaybeToken>);

type MaybeToken = string | null | undefined;

/** Ask before each request, since the last token may have expired. Undefined for a guest. */
export async function tokenOf(identity: Identity | null | undefined) {
  const token = typeof identity === 'function' ? await identity() : identity;
  return token?.trim() || undefined;
}
