import { destination, pino, type Logger } from 'pino';

export type Log = Logger;

/** JSON lines on stderr, so that stdout holds only the address. */
export const createLog = (level?: string): Log =>
  pino({ level: level?.trim().toLowerCase() || 'info' }, destination(2));
