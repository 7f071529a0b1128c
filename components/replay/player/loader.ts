import type { ReactiveController, ReactiveElement } from 'lit';
import type { Problem } from '../../../channels/protocol.js';
import type { ReplayErrorCode } from '../../../channels/replay.js';
import { messageOf } from '../../../kit/rules/intents.js';
import { findDefinition, onCatalogueChange } from '../../../kit/elements/catalogue.js';
import type { AnyDefinition } from '../../../kit/rules/definition.js';
import { readReplay, ReplayError } from '../../../kit/match/read-replay.js';
import { openWithRules } from '../playback/rules.js';
import { FetchError, fetchSource, readSource } from '../playback/source.js';
import { buildTimeline, type Timeline } from '../playback/timeline.js';
import { isReplayLink } from '../sharing/link.js';
import { takeLinks } from '../sharing/page-link.js';

/** The detail of `replay-error`. */
export type ReplayProblem = Problem<ReplayErrorCode | 'replay-unavailable'>;

interface Host extends ReactiveElement {
  readonly replay?: unknown;
  readonly src?: string | null;
  readonly games?: readonly AnyDefinition[] | null;
}

/** Turns a player's `replay`, its `src` or the page's address into a timeline, or a problem. */
export class Loader implements ReactiveController {
  timeline?: Timeline;
  problem?: ReplayProblem;
  isLoading = false;
  /** The page's own address, if the replay comes from there. */
  arrivalLink?: string;

  readonly #host: Host;
  readonly #settled: () => void;
  #sources: unknown[] = [];
  #loading?: AbortController;
  #listening?: AbortController;

  /** `settled` is called when a load ends, either way. */
  constructor(host: Host, settled: () => void) {
    this.#host = host;
    this.#settled = settled;
    host.addController(this);
  }

  hostConnected() {
    const { signal } = (this.#listening = new AbortController());
    const update = () => this.#host.requestUpdate();
    this.#host.ownerDocument.defaultView?.addEventListener('hashchange', update, { signal });
    update();
  }

  hostDisconnected() {
    this.#listening?.abort();
    takeLinks(this.#host, false);
    if (!this.isLoading) return;
    this.#loading?.abort();
    this.#sources = [];
  }

  /** Starts a load if the source has changed. */
  refresh() {
    const host = this.#host;
    const { replay, src, games, ownerDocument: page } = host;
    if (!host.isConnected) return;
    takeLinks(host, !replay && !src);
    const source = replay || src || (isReplayLink(page.URL) ? page.URL : null);
    const sources = [source, ...(Array.isArray(games) ? (games as unknown[]) : [])];
    const isSame = (value: unknown, index: number) => value === this.#sources[index];
    if (sources.length === this.#sources.length && sources.every(isSame)) return;
    this.#sources = sources;
    this.#loading?.abort();
    this.timeline = this.problem = undefined;
    this.isLoading = !!source;
    this.arrivalLink = source === page.URL ? page.URL : undefined;
    if (!source) return;
    const { signal } = (this.#loading = new AbortController());
    const input = replay ? readSource(replay) : fetchSource(source as string, signal);
    void this.#load(input, sources.slice(1) as AnyDefinition[], signal);
  }

  retry() {
    this.#sources = [];
    this.#host.requestUpdate();
  }

  fail(cause: unknown) {
    const isKnown = cause instanceof ReplayError || cause instanceof FetchError;
    this.timeline = undefined;
    this.isLoading = false;
    this.problem = isKnown
      ? { code: cause.code, message: cause.message }
      : { code: 'internal-error', message: `The replay failed: ${messageOf(cause)}`, cause };
    if (isKnown) console.warn(`<${this.#host.localName}> ${cause.message}`);
    else console.error(`<${this.#host.localName}> failed.`, cause);
    this.#settled();
  }

  async #load(input: Promise<unknown>, games: AnyDefinition[], signal: AbortSignal) {
    let game: string | undefined;
    try {
      const replay = readReplay(await input);
      game = replay.game;
      const timeline = await buildTimeline(await openWithRules(replay, games), signal);
      if (signal.aborted) return;
      this.timeline = timeline;
      this.isLoading = false;
    } catch (cause) {
      if (signal.aborted) return;
      this.fail(cause);
      if (this.problem!.code === 'replay-unknown-game') this.#awaitRules(game!, signal);
      return;
    }
    this.#settled();
  }

  /** The game's script may come after this one. */
  #awaitRules(game: string, signal: AbortSignal) {
    onCatalogueChange(() => findDefinition(game) && this.retry(), signal);
  }
}
