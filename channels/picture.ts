const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
const MAX_LENGTH = 2000;

export const isLoopback = (hostname: string) => LOOPBACK.includes(hostname);

/** Whether a player's picture may come from here: over HTTPS or, in development, from loopback. */
export function isSafePicture(address: unknown): address is string {
  if (typeof address !== 'string' || address.length > MAX_LENGTH || !URL.canParse(address)) {
    return false;
  }
  const { protocol, hostname, username, password } = new URL(address);
  if (username || password) return false;
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}
