// Where a shared link leads, and what happens when a visitor arrives by one.
import { pageAddress } from '../../../kit/elements/page-address.js';
import { stringsOf } from '../language.js';
import { popUp } from '../layers.js';
import { findView } from '../views.js';
import { isReplayLink, replayFromLink, withoutReplay } from './link.js';

/** The players on the page that have no replay of their own, and so show the one in its address. */
const takers = new Set<Element>();
let shown: { link: string; close(): void } | undefined;
let arrivals = 0;

/** Null on a page that nobody else could open, such as a file or an iframe's `srcdoc`. */
export function sharedPage(page: Document) {
  const named = page.querySelector<HTMLMetaElement>('meta[name="arcade-replay-page"]')?.content;
  const address = pageAddress(page, named);
  return /^https?:/.test(address) ? address : null;
}

export function takeLinks(player: Element, takes: boolean) {
  takers[takes ? 'add' : 'delete'](player);
  if (takes) shown?.close();
}

/** On a page with no player for it, the replay in the address opens in a dialog. */
export function openLinks() {
  const arrive = () => void openLink();
  addEventListener('hashchange', arrive);
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', arrive);
  // The page's other scripts may be about to define its views.
  else setTimeout(arrive);
}

async function openLink() {
  const link = location.href;
  const arrival = ++arrivals;
  if (shown?.link === link) return;
  shown?.close();
  if (!isReplayLink(link)) return;
  // The player says what is wrong with a bad link.
  const replay = await replayFromLink(link).catch(() => null);
  if (arrival !== arrivals || takers.size) return;
  const game = replay ? findView(document, replay.game) : undefined;
  const view = game ?? findView(document);
  const play = () => {
    player.dispatchEvent(new Event('close'));
    game!.start();
  };
  const player = Object.assign(document.createElement('arcade-replay'), {
    replay: link,
    closable: true,
    playPageGame: game && play,
    strings: view ? stringsOf(view.strings) : { locale: document.documentElement.lang || 'en' },
  });
  // Otherwise a reload would bring back what the visitor has closed.
  player.addEventListener('close', () => {
    history.replaceState(history.state, '', withoutReplay(location.href));
  });
  view?.pause();
  shown = { link, close: popUp(player, view ?? document.body, () => (shown = undefined)) };
}
