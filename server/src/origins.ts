import type { IncomingMessage } from 'node:http';
import { Refusal } from './refusal.js';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** A page opened from disk names no site. Nor does a sandboxed frame, which any site can make. */
const FILE = 'file://';
const isFile = (origin: string) => /^(null$|file:)/i.test(origin);

const urlOf = (text: string) => (URL.canParse(text) ? new URL(text) : null);

/** An item of the config's `origins`, as a browser would write it; null if it is none. */
export function parseOrigin(typed: string) {
  const text = typed.trim();
  if (text === '*') return text;
  if (isFile(text)) return FILE;
  return /^https?:\/\/[^*]+$/i.test(text) ? (urlOf(text)?.origin ?? null) : null;
}

/**
 * Whether the page that sent a request may use the server. The server's own pages always may.
 * Without a list, so may those on loopback or on its hostname. A program names no origin.
 */
export function isAllowedOrigin({ origins }: { origins?: string[] }, { headers }: IncomingMessage) {
  const { origin, host } = headers;
  if (origin === undefined || origins?.includes('*')) return true;
  if (origins?.includes(isFile(origin) ? FILE : origin)) return true;
  const [page, own] = [urlOf(origin), urlOf(`http://${host}`)];
  if (!page || isFile(origin)) return false;
  if (!origins) return LOOPBACK.includes(page.hostname) || page.hostname === own?.hostname;
  return page.host === own?.host;
}

export function originRefusal({ headers: { origin = '' } }: IncomingMessage) {
  const name = isFile(origin) ? FILE : origin.slice(0, 200);
  const message = `Pages on ${name} may not use this server. Add "${name}" to its setting "origins".`;
  return new Refusal('origin-not-allowed', message, 403);
}
