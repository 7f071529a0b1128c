// What a client says of itself, checked before a room hears of it.
import type { Look } from '../../../channels/looks.js';
import { hashKey, type Credentials } from '../players/player.js';
import type { Players } from '../players/players.js';
import type { Applicant } from './roster.js';

const browserOf = ({ key }: Credentials) => (typeof key === 'string' ? hashKey(key) : undefined);

/** Someone who may take a seat. Throws a refusal if they may not. */
export async function applicantOf(
  players: Players,
  credentials: Credentials,
  look?: Look,
): Promise<Applicant> {
  return { player: await players.identify(credentials), browser: browserOf(credentials), look };
}

/**
 * What is known of someone who watches or has a seat's token. They need no identity, so an expired
 * one, or an outage of the site's keys, keeps nobody from a running match.
 */
export async function visitorOf(players: Players, credentials: Credentials) {
  const { token } = credentials;
  const player =
    token == null ? undefined : await players.recognise({ token }).catch(() => undefined);
  return { player, browser: browserOf(credentials) };
}
