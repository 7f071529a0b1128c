// The name that a link is shared under. It stands before the replay, as in `#replay-by=Ann&replay=…`,
// so that what a chat app adds to the link's end does not become part of it.
import { cleanName, nameKey } from '../../../channels/names.js';
import { localStore } from '../../../kit/elements/local-store.js';

export const SHARER_LENGTH = 30;
export const SHARER_PARAMETER = /(?<=[#?&])replay-by=([^&]*)&(?=replay=)/;

const KEY = 'sharer';

const tidy = (name: string) =>
  nameKey(name) && [...cleanName(name).trim()].slice(0, SHARER_LENGTH).join('').trim();

/** For a link that has no name yet. A blank one leaves it as it is. */
export function withSharer(link: string, name = '') {
  const tidied = tidy(name);
  const at = link.lastIndexOf('replay=');
  const parameter = tidied && `${new URLSearchParams({ 'replay-by': tidied })}&`;
  return link.slice(0, at) + parameter + link.slice(at);
}

/** Empty for a link that names nobody. */
export function sharerOf(link: string) {
  const parameter = SHARER_PARAMETER.exec(link)?.[0];
  return tidy(new URLSearchParams(parameter).get('replay-by') ?? '');
}

/** The name that was last typed in the Share dialog. */
export function recallSharer() {
  try {
    return tidy(JSON.parse(localStore('default').get(KEY) ?? '""') as string);
  } catch {
    return '';
  }
}

export function keepSharer(name: string) {
  try {
    localStore('default').set(KEY, JSON.stringify(tidy(name) || null));
  } catch {
    // With storage blocked or full, the name is typed again next time.
  }
}
