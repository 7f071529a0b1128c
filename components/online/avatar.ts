import { isLoopback, isSafePicture } from '../../channels/picture.js';

/** The address, if an `<img>` may load it. Only a page on loopback asks the player's own machine. */
export function safePicture(address: unknown) {
  if (!isSafePicture(address)) return null;
  return isLoopback(new URL(address).hostname) && !isLoopback(location.hostname) ? null : address;
}
