// `dist/cdn/loader.js`: defines whichever of the kit's elements a page has, now or later.
import { loadFailure } from '../../kit/elements/load-failure.js';
import { LOADER, pageLoader, type PageLoader } from '../../kit/elements/page-loader.js';
import { holdBack, importChunk, importer } from './chunks.js';
import { clearFailure, retryAll, showFailure } from './failures.js';

/** From the build: every chunk's path, and for each tag the indices of those that it needs. */
declare const CHUNKS: readonly string[];
declare const ELEMENTS: Readonly<Record<string, readonly number[]>>;
/** For each view's tag, that of its model. */
declare const MODELS: Readonly<Record<string, string>>;

const knows = (tag: string) => Object.hasOwn(ELEMENTS, tag);
const isMissing = (tag: string) => knows(tag) && !customElements.get(tag);
const chunksOf = (tag: string) =>
  ELEMENTS[tag]!.map((index) => new URL(CHUNKS[index]!, import.meta.url).href);

/** Asks for all of an element's chunks at once, so that none waits for another to name it. */
const define = (tag: string) => Promise.all(isMissing(tag) ? chunksOf(tag).map(importChunk) : []);

function defineFor(element: Element, tag: string) {
  // It may come by another's retry.
  void customElements.whenDefined(tag).then(() => clearFailure(element));
  define(tag).catch((error) => {
    console.warn(`arcade-elements could not load <${tag}>.`, error);
    showFailure(element, () => defineFor(element, tag));
  });
}

const BOARD = 'arcade-leaderboard';
let hasBoard = false;
const unheard: PageLoader['unheard'][number][] = [];

/** A board that is on the page reads these as it is defined, so that no score is lost to it. */
function keepForBoard({ detail }: DocumentEventMap['game-over']) {
  if (hasBoard && isMissing(BOARD)) unheard.push(detail);
}

function visit(element: Element) {
  const tag = element.localName;
  if (isMissing(tag)) {
    defineFor(element, tag);
    hasBoard ||= tag === BOARD;
    // A view with no channel will make a model of its own, which is then the one to report a failure.
    const hasChannel = element.matches('[channel], arcade-room *') || 'channel' in element;
    const model = !hasChannel && MODELS[tag];
    if (!model || !isMissing(model)) return;
    define(model).catch(() => {});
    // Or the view would spend a frame on saying that it waits, and hold the game's own up.
    holdBack(chunksOf(tag)[0]!, chunksOf(model));
  } else if (element.shadowRoot) {
    discover(element.shadowRoot);
  } else if (tag.includes('-') && !element.matches(':defined')) {
    // One of the page's own elements may get a shadow root with a game in it.
    void customElements.whenDefined(tag).then(() => {
      if (element.shadowRoot) discover(element.shadowRoot);
    });
  }
}

const visitAll = (parent: ParentNode) => parent.querySelectorAll('*').forEach(visit);

const observer = new MutationObserver((records) => {
  for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    visit(node as Element);
    visitAll(node as Element);
  }
});

/** Defines the kit's elements in a root that the loader cannot find, such as a closed one. */
export function discover(root: Document | ShadowRoot) {
  visitAll(root);
  observer.observe(root, { subtree: true, childList: true });
}

/** The player opens a shared link by itself, once it is there. */
function openReplayLink() {
  if (!/[#?&]replay=/.test(location.hash)) return;
  defineFor(document.body ?? document.documentElement, 'arcade-replay');
}

// Of two loaders on a page, the first does the work.
if (!pageLoader()) {
  const server = /^(.*)\/kit\/loader\.js(\?|#|$)/.exec(import.meta.url)?.[1];
  const loader: PageLoader = { server, unheard, knows, define, discover, importer, loadFailure };
  Object.assign(globalThis, { [LOADER]: loader });
  discover(document);
  openReplayLink();
  addEventListener('hashchange', openReplayLink);
  addEventListener('online', retryAll);
  addEventListener('game-over', keepForBoard);
  void customElements.whenDefined(BOARD).then(() => (unheard.length = 0));
}
