import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Config } from '../config.js';
import { credentialsOf } from '../players/players.js';
import { Refusal } from '../refusal.js';

const digest = (text = '') => createHash('sha256').update(text).digest();

export const isOwner = ({ adminToken }: Config, request: IncomingMessage) =>
  !!adminToken && timingSafeEqual(digest(credentialsOf(request).token), digest(adminToken));

export function checkOwner(config: Config, request: IncomingMessage) {
  if (isOwner(config, request)) return;
  throw new Refusal('not-allowed', 'This takes the config’s "adminToken" as a bearer.', 403);
}
