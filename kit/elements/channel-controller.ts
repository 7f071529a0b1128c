import type { ReactiveController, ReactiveElement } from 'lit';
import { openLine, type Line } from '../../channels/events.js';
import { PROTOCOL, type AnyGame, type Result } from '../../channels/protocol.js';
import { findAncestor, findById, rootsOf } from './find-channel.js';

type Host = ReactiveElement & { channel?: EventTarget | string | null };

/** Elements that are the channel of the views inside them, whatever their game. */
const ANY_GAME_CHANNELS = ['arcade-room', 'arcade-replay'];

/** Keeps a view on the right channel, and tells the model whether the view can be seen. */
export class ChannelController<G extends AnyGame> implements ReactiveController {
  /** Undefined while the view has no channel. */
  line?: Line<G>;

  readonly #host: Host;
  readonly #game: G;
  readonly #switched: (line?: Line<G>) => void;
  readonly #viewId = crypto.getRandomValues(new Uint32Array(2)).join('-');
  #channel?: EventTarget;
  #ownModel?: Element;
  #idWatcher?: MutationObserver;
  #visible?: boolean;

  /** `switched` is called with each new line, before the view joins on it. */
  constructor(host: Host, game: G, switched: (line?: Line<G>) => void) {
    this.#host = host;
    this.#game = game;
    this.#switched = switched;
    host.addController(this);
  }

  hostConnected() {
    this.refresh();
  }

  hostDisconnected() {
    this.#unwatchIds();
    // An element that is only being moved is back by then, and its game need not notice.
    queueMicrotask(() => this.#host.isConnected || this.refresh());
  }

  /** Hears each result of this game on the present channel. */
  onGameOver(listener: (result: Result<G>) => void) {
    const hear = (event: Event) => {
      const result = (event as CustomEvent<Result<G> | null>).detail;
      // The event bubbles, so it may be of another game inside this one's model element.
      if (event.composedPath()[0] === this.#channel && result) listener(result);
    };
    this.#channel?.addEventListener('game-over', hear, { signal: this.line?.signal });
  }

  /** Looks for the channel again. */
  refresh() {
    const channel = this.#host.isConnected ? this.#find() : undefined;
    if (channel === this.#channel) return;
    this.line?.emit('presence', { view: this.#viewId, visible: false });
    this.line?.close();
    this.#channel = channel;
    if (channel !== this.#ownModel) this.#ownModel?.remove();
    this.line = channel && openLine(channel, this.#game);
    this.#switched(this.line);
    this.line?.emit('join', { protocol: PROTOCOL });
    this.reportPresence();
  }

  /** With no argument, repeats the last report, for a model that was not there to hear it. */
  reportPresence(visible = this.#visible) {
    this.#visible = visible;
    if (visible !== undefined) this.line?.emit('presence', { view: this.#viewId, visible });
  }

  #find(): EventTarget | undefined {
    const host = this.#host;
    const channel = host.channel || undefined;
    if (typeof channel === 'string') {
      this.#watchIds();
      return findById(host, channel);
    }
    this.#unwatchIds();
    const tag = `${this.#game}-model`;
    if (channel && typeof channel.addEventListener !== 'function') {
      console.warn(`<${host.localName}> "channel" takes an EventTarget, or an element's id.`);
      return undefined;
    }
    return channel ?? findAncestor(host, [tag, ...ANY_GAME_CHANNELS]) ?? this.#provideModel(tag);
  }

  #provideModel(tag: string) {
    this.#ownModel ??= document.createElement(tag);
    if (!this.#ownModel.parentNode) this.#host.renderRoot.prepend(this.#ownModel);
    return this.#ownModel;
  }

  /** The element may come later, or be replaced. */
  #watchIds() {
    if (this.#idWatcher) return;
    this.#idWatcher = new MutationObserver(() => this.refresh());
    for (const root of rootsOf(this.#host)) {
      this.#idWatcher.observe(root, { subtree: true, childList: true, attributeFilter: ['id'] });
    }
  }

  #unwatchIds() {
    this.#idWatcher?.disconnect();
    this.#idWatcher = undefined;
  }
}
