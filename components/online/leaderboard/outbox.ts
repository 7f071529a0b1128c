import type { ReactiveController, ReactiveElement } from 'lit';
import * as v from 'valibot';
import type { LeaderboardError, Receipt } from '../../../channels/leaderboard.js';
import { after, type Cancel } from '../../../channels/timers.js';
import { storedValue } from '../player-store.js';

/** Past this, the lowest score gives way, so that replays cannot crowd saved games out of storage. */
const MAX_WAITING = 20;
const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 5 * 60 * 1000;

/** These say nothing against the run itself. A newer page may meet a server that is yet to be updated. */
const WORTH_RETRYING = [
  'unavailable',
  'over-limit',
  'internal-error',
  'replay-too-new',
  'identity-expired',
];
/** Nor do these, but it takes the owner to mend them, so the run waits for the next visit. */
const WORTH_KEEPING = ['turned-back', 'bad-identity'];

const runSchema = v.object({
  server: v.string(),
  game: v.string(),
  key: v.string(),
  name: v.string(),
  score: v.number(),
  replay: v.looseObject({ options: v.optional(v.looseObject({ seed: v.string() })) }),
  /** The id of the signed player whose run it is. */
  player: v.optional(v.string()),
});

export type Run = v.InferOutput<typeof runSchema>;

const stored = storedValue(
  'localStorage',
  'arcade-elements:online:outbox',
  v.object({ version: v.literal(1), runs: v.array(runSchema) }),
  { version: 1, runs: [] },
);

const remove = ({ key }: Run) =>
  stored.update(({ runs }) => ({ runs: runs.filter((run) => run.key !== key) }));

export interface OutboxListener {
  /** Gives nothing if this run cannot be sent from here. */
  submit(run: Run): Promise<Receipt | undefined>;
  accepted(run: Run, receipt: Receipt): void;
  /** With `isKept`, it will be sent again. */
  failed(run: Run, error: LeaderboardError, isKept: boolean): void;
}

/** Those in the page. Whichever sends a run, each hears what became of it. */
const outboxes = new Set<Outbox>();
/** The keys of the runs that are on their way. */
const underWay = new Set<string>();

/**
 * Holds each run that the player has agreed to send until the server has answered it, across
 * reloads too, and sends them whatever game its own board shows. To send one twice does no harm,
 * since the server counts it once.
 */
export class Outbox implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #listener: OutboxListener;
  #isSending = false;
  #retryMs = FIRST_RETRY_MS;
  #cancelRetry?: Cancel;
  #listening?: AbortController;

  constructor(host: ReactiveElement, listener: OutboxListener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  hostConnected() {
    const { signal } = (this.#listening = new AbortController());
    outboxes.add(this);
    const scope = this.#host.ownerDocument.defaultView;
    scope?.addEventListener('online', () => void this.flush(), { signal });
  }

  hostDisconnected() {
    outboxes.delete(this);
    this.#listening?.abort();
    this.#cancelRetry?.();
  }

  add(run: Omit<Run, 'key'>) {
    const key = crypto.getRandomValues(new Uint32Array(2)).join('-');
    stored.update(({ runs }) => {
      const others = runs.toSorted((a, b) => b.score - a.score).slice(0, MAX_WAITING - 1);
      return { runs: [...others, { ...run, key }] };
    });
    void this.flush();
  }

  async flush() {
    if (this.#isSending) return;
    this.#isSending = true;
    this.#cancelRetry?.();
    const tried = new Set<string>();
    let shouldRetry = false;
    for (let run; (run = this.#next(tried));) {
      tried.add(run.key);
      if (await this.#send(run)) shouldRetry = true;
    }
    this.#isSending = false;
    if (!shouldRetry) this.#retryMs = FIRST_RETRY_MS;
    else if (this.#host.isConnected) {
      this.#cancelRetry = after(this.#host, this.#retryMs, () => void this.flush());
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    }
  }

  #next(tried: ReadonlySet<string>) {
    if (!this.#host.isConnected) return;
    return stored.read().runs.find(({ key }) => !tried.has(key));
  }

  /** Gives whether to try again after a while. */
  async #send(run: Run) {
    if (underWay.has(run.key)) return true;
    underWay.add(run.key);
    try {
      const receipt = await this.#listener.submit(run);
      if (!receipt) return true;
      remove(run);
      for (const outbox of outboxes) outbox.#listener.accepted(run, receipt);
      return false;
    } catch (caught) {
      const error = caught as LeaderboardError;
      const shouldRetry = WORTH_RETRYING.includes(error.code);
      const isKept = shouldRetry || WORTH_KEEPING.includes(error.code);
      if (!isKept) remove(run);
      for (const outbox of outboxes) outbox.#listener.failed(run, error, isKept);
      return shouldRetry;
    } finally {
      underWay.delete(run.key);
    }
  }
}
