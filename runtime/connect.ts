import { playBotTurn } from './bot-turn.js';
import { createClock } from './clock.js';
import { emitGameOver, openLine } from '../channels/events.js';
import type { Bots } from '../channels/hosting.js';
import type { Model } from '../channels/model.js';
import {
  PROTOCOL,
  type GameName,
  type Intent,
  type Refusal,
  type Status,
} from '../channels/protocol.js';
import { openRecords } from './records.js';
import type { Store } from './store.js';
import type { Cancel } from '../channels/timers.js';

export interface ConnectOptions<G extends GameName> {
  /** Keeps scores and unfinished matches. Without one, they last as long as the model. */
  readonly store?: Store;
  /** For Uno, `createUnoBot`. Without it, nobody moves for a computer player. */
  readonly bots?: Bots<G>;
  /**
   * A model element's complaint about an option, for the status.
   * @internal
   */
  readonly error?: Status['error'];
  /**
   * The views that a model element knows to be visible, once any has reported.
   * @internal
   */
  readonly visibleViews?: ReadonlySet<string>;
}

function copyOf(intent: unknown): unknown {
  try {
    return structuredClone(intent) ?? null;
  } catch {
    return null;
  }
}

/** Runs a model and its clock on a channel. Returns the undo. */
export function connect<G extends GameName>(
  model: Model<G>,
  channel: EventTarget,
  options: ConnectOptions<NoInfer<G>> = {},
): () => void {
  const { store, bots, error } = options;
  const { hosting } = model;
  const { emit, on, close, signal } = openLine(channel, model.game);
  const clock = createClock(model, channel, run);
  // A job with nothing to do is still followed by `settle`.
  const records = openRecords(model, store, () => run(() => {}));
  const jobs: (() => void)[] = [];
  let busy = true;
  let visibleViews = options.visibleViews && new Set(options.visibleViews);
  let revision: unknown;
  let publishedStatus = '';
  let over = !!hosting?.result();
  let cancelBot: Cancel | undefined;

  const isWatched = () => !signal.aborted && visibleViews?.size !== 0;
  const refuse = (intent: unknown, problem: Refusal<G>['error']) =>
    emit('refused', { intent: copyOf(intent), error: problem });

  /** Work that arrives from inside a listener waits, so that all listeners hear states in order. */
  function run(job: () => void) {
    jobs.push(job);
    if (!busy) drain();
  }

  function drain() {
    busy = true;
    try {
      while (jobs.length && !signal.aborted) {
        jobs.shift()!();
        settle();
      }
    } finally {
      busy = false;
    }
  }

  /** Publishes whatever a job changed, and sets the clock and the bots going. */
  function settle() {
    const now = hosting?.revision() ?? JSON.stringify(model.view());
    const changed = now !== revision;
    revision = now;
    if (changed) {
      records.gameChanged();
      publishStates();
      askBots();
    }
    const result = hosting?.result();
    const justEnded = result && !over;
    over = !!result;
    if (justEnded) records.gameOver(result.score);
    publishStatus();
    if (justEnded) emitGameOver(channel, result);
    clock.schedule(isWatched());
  }

  function publishStates() {
    for (const seat of [null, ...(hosting?.seats?.() ?? [])]) emit('state', model.view(seat));
  }

  function publishStatus(connected = true) {
    const status = { protocol: PROTOCOL, connected, ...records.status(), ...(error && { error }) };
    const text = JSON.stringify(status);
    if (text === publishedStatus) return;
    publishedStatus = text;
    emit('status', status);
  }

  function askBots() {
    cancelBot?.();
    const turn = bots && isWatched() ? hosting?.botTurn?.(bots) : null;
    if (turn) cancelBot = playBotTurn(turn, channel, (intent) => run(() => apply(intent)));
  }

  function apply(intent: Intent<G>) {
    clock.catchUp();
    const outcome = model.send(intent);
    if (!outcome.ok) refuse(intent, outcome.error);
    return outcome.ok;
  }

  on('intent', (intent) =>
    run(() => {
      if (!apply(intent)) return;
      if (intent.type === 'save') return emit('saved', model.save());
      records.personPlayed();
      // A game that was over when it was saved has had its `game-over`.
      if (intent.type === 'load') over = true;
    }),
  );

  on('join', (join) =>
    run(() => {
      const protocol = join?.protocol ?? PROTOCOL;
      publishedStatus = '';
      if (protocol === PROTOCOL) return publishStates();
      const message = `This model speaks protocol ${PROTOCOL}, and the view another.`;
      refuse({ protocol }, { code: 'unsupported-protocol', message });
    }),
  );

  on('presence', (presence) =>
    run(() => {
      if (typeof presence?.view !== 'string') return;
      const wasWatched = isWatched();
      (visibleViews ??= new Set())[presence.visible ? 'add' : 'delete'](presence.view);
      if (isWatched() === wasWatched) return;
      clock.catchUp();
      if (wasWatched) hosting?.unwatched();
      askBots();
    }),
  );

  jobs.push(() => {});
  records.recallMatch(drain);

  return () => {
    busy = true;
    clock.catchUp();
    publishStatus(false);
    close();
    clock.schedule(false);
    cancelBot?.();
  };
}
