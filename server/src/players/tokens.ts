// The host site's JWTs.
import {
  createLocalJWKSet,
  createRemoteJWKSet,
  errors,
  jwtVerify,
  type JWTPayload,
  type JWTVerifyGetKey,
} from 'jose';
import { isSafePicture } from '../../../channels/picture.js';
import { messageOf } from '../../../kit/rules/intents.js';
import type { Log } from '../log.js';
import { parsePlayerName } from '../names.js';
import { Refusal } from '../refusal.js';
import { isGuestId, type Player } from './player.js';
import type { IdentitySettings } from './settings.js';

/** An unknown key has the set fetched again, but no more often than this. */
const REFETCH_MS = 1000;
/** A key that the site has withdrawn is believed for at most this long. */
const KEYS_LAST_MS = 5 * 60_000;
const FETCH_TIMEOUT_MS = 3000;

export const badIdentity = (cause: string) =>
  new Refusal('bad-identity', `The identity token is refused: ${cause}.`, 401);

/** While the site's keys cannot be fetched, the last ones that it gave go on counting. */
function remoteKeys(address: string, log: Log): JWTVerifyGetKey {
  const remote = createRemoteJWKSet(new URL(address), {
    cooldownDuration: REFETCH_MS,
    cacheMaxAge: KEYS_LAST_MS,
    timeoutDuration: FETCH_TIMEOUT_MS,
  });
  return async (header, token) => {
    try {
      return await remote(header, token);
    } catch (error) {
      const isTokensFault = [
        errors.JWKSNoMatchingKey,
        errors.JWKSMultipleMatchingKeys,
        errors.JOSENotSupported,
      ].some((kind) => error instanceof kind);
      if (isTokensFault) throw error;
      log.warn({ reason: messageOf(error) }, 'the keys at "identity.jwks" cannot be fetched');
      return createLocalJWKSet(remote.jwks() ?? { keys: [] })(header, token).catch(() => {
        throw new Refusal('unavailable', 'The site’s keys cannot be fetched just now.', 503);
      });
    }
  };
}

function keysOf({ secret, jwks }: IdentitySettings, log: Log): JWTVerifyGetKey {
  if (typeof jwks === 'string') return remoteKeys(jwks, log);
  if (jwks) return createLocalJWKSet(jwks);
  const bytes = new TextEncoder().encode(secret);
  return () => bytes;
}

function asRefusal(error: unknown) {
  if (error instanceof Refusal) return error;
  if (error instanceof errors.JWTExpired) {
    return new Refusal('identity-expired', 'The identity token has expired.', 401);
  }
  if (error instanceof errors.JWTClaimValidationFailed) {
    const meaning = { iss: 'issuer', aud: 'audience', exp: 'expiry', nbf: 'start' }[error.claim];
    const fault = error.reason === 'missing' ? 'is missing' : 'is wrong';
    return badIdentity(`its ${meaning ?? 'claim'} "${error.claim}" ${fault}`);
  }
  if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid) {
    return badIdentity('it is no signed JWT');
  }
  if (error instanceof errors.JOSEAlgNotAllowed || error instanceof errors.JOSENotSupported) {
    return badIdentity('it is unsigned, or signed by an algorithm that the site does not use');
  }
  return badIdentity(`its signature is not the site’s (${messageOf(error)})`);
}

function playerOf({ sub, name, picture }: JWTPayload): Player {
  // Many a site has numbers for ids, though the standard asks for text.
  const id = Number.isSafeInteger(sub) ? String(sub) : sub;
  if (typeof id !== 'string' || !/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(id) || isGuestId(id)) {
    throw badIdentity('"sub" takes the player’s id, of 1 to 255 characters');
  }
  return {
    id,
    name: parsePlayerName(name),
    picture: isSafePicture(picture) ? new URL(picture).href : null,
    signed: true,
    browser: null,
  };
}

/** Gives a function that finds a token's player, or throws a refusal with the cause. */
export function tokenReader(settings: IdentitySettings, log: Log) {
  const { issuer, audience, secret } = settings;
  const keys = keysOf(settings, log);
  const algorithms = secret ? ['HS256', 'HS384', 'HS512'] : undefined;
  const checks = { issuer, audience, algorithms, requiredClaims: ['sub', 'name', 'exp'] };
  return async (token: string) => {
    const { payload } = await jwtVerify(token, keys, checks).catch((error) => {
      throw asRefusal(error);
    });
    return playerOf(payload);
  };
}
