// The tokens that a host site would issue.
import { pathToFileURL } from 'node:url';
import { requireFromServer } from './wire.mjs';

export const jose = await import(pathToFileURL(requireFromServer.resolve('jose')));

export const SECRET = 'the-secret-of-a-site-with-a-login';

/** For Ada, unless the claims say otherwise. */
export function tokenFor(claims, key = SECRET, header = { alg: 'HS256' }) {
  const exp = Math.floor(Date.now() / 1000) + 600;
  return new jose.SignJWT({ sub: 'user-1', name: 'Ada', exp, ...claims })
    .setProtectedHeader(header)
    .sign(typeof key === 'string' ? new TextEncoder().encode(key) : key);
}
