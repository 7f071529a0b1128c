import type { IncomingMessage } from 'node:http';
import type { Config } from './config.js';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

const hostnameOf = (url: string) => (URL.canParse(url) ? new URL(url).hostname : null);

/**
 * Whether the page that sent a request may use the server. Without a list, those are pages on
 * loopback or on the server's own hostname. A program that is no browser names no origin.
 */
export function isAllowedOrigin({ origins }: Config, { headers }: IncomingMessage) {
  const { origin, host } = headers;
  if (origin === undefined) return true;
  if (origins) return origins.includes('*') || origins.includes(origin);
  const page = hostnameOf(origin);
  return !!page && (LOOPBACK.includes(page) || page === hostnameOf(`http://${host}`));
}
