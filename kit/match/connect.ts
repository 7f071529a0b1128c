import type { BotFactory, Bots } from '../../channels/bots.js';
import { emitGameOver, openLine } from '../../channels/events.js';
import type { Model } from '../../channels/model.js';
import { VisibleViews } from '../../channels/presence.js';
import {
  PROTOCOL,
  type GameName,
  type Intent,
  type Outcome,
  type Refusal,
  type Result,
  type Status,
} from '../../channels/protocol.js';
import { createBotPlayers } from './bot-players.js';
import { createClock } from './clock.js';
import { Records } from '../storage/records.js';
import type { Store } from '../storage/store.js';
import { TaskQueue } from './task-queue.js';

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
  readonly visibleViews?: Iterable<string>;
}

/** The options of `connect`, with a wider kind of `bots`. */
export interface ConnectOptionsWithBots<G extends GameName> extends Omit<
  ConnectOptions<G>,
  'bots'
> {
  readonly bots?: BotFactory<G>;
}

/** The most events that may wait, as they do when they are sent from inside a listener. */
const MAX_WAITING = 250_000;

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
  options: ConnectOptionsWithBots<NoInfer<G>> = {},
): () => void {
  const { store, error } = options;
  const { game, hooks } = model;
  const { emit, on, close } = openLine(channel, game);
  const jobs = new TaskQueue();
  const views = VisibleViews.from(options.visibleViews);
  const records = Records.of(model);
  const clock = createClock(model, channel, run);
  const bots =
    options.bots &&
    createBotPlayers(model, channel, options.bots, (intent, tell) => run(() => tell(send(intent))));
  let started = false;
  let stopped = false;
  /** What came before the stored game was read. */
  const early: (() => void)[] = [];
  let revision: unknown;
  let publishedStatus = '';
  let over = !!model.result?.();
  let refusingExcess = false;
  let hearsPageHide = false;

  const keep = () => records.keep();
  const isWatched = () => !stopped && views.watched;

  /** Work that arrives from inside a listener waits, so that all listeners hear states in order. */
  function run(job: () => void = () => {}) {
    if (!started) return void early.push(job);
    jobs.add(() => {
      if (stopped) return;
      try {
        job();
        if (!stopped) settle();
      } catch (cause) {
        // The clock stands until the next event, or the same rule would fail in every frame.
        clock.schedule(false);
        console.error(`The ${game} model failed.`, cause);
      }
    });
  }

  /** Publishes whatever a job changed, and sets the clock and the bots going. */
  function settle() {
    const now = hooks?.revision() ?? JSON.stringify([model.view(), ...seatViews()]);
    const changed = now !== revision;
    const result = model.result?.();
    const justEnded = result && !over;
    revision = now;
    over = !!result;
    if (changed) {
      records.gameChanged(over, isWatched() && model.wakeInMs() !== null);
      if (justEnded) records.gameOver(result.score);
      publishStates();
      askBots();
    } else if (justEnded) records.gameOver(result.score);
    publishStatus();
    if (justEnded) announce(result);
    clock.schedule(isWatched());
    keepOnPageHide(isWatched() && model.wakeInMs() !== null);
  }

  /** Only a game whose clock runs has anything that is not stored yet. */
  function keepOnPageHide(wanted: boolean) {
    if (wanted === hearsPageHide) return;
    hearsPageHide = wanted;
    globalThis[wanted ? 'addEventListener' : 'removeEventListener']?.('pagehide', keep);
  }

  function announce(result: Result<G>) {
    const replay = model.replay?.();
    emitGameOver(channel, { ...result, ...(replay && { replay }) });
  }

  const seatViews = () => model.seats?.().map((seat) => model.view(seat)) ?? [];

  function publishStates() {
    for (const state of [model.view(null), ...seatViews()]) emit('state', state);
  }

  function publishStatus(connected = true) {
    const status = { protocol: PROTOCOL, connected, ...records.status(), ...(error && { error }) };
    const text = JSON.stringify(status);
    if (text === publishedStatus) return;
    publishedStatus = text;
    emit('status', status);
  }

  function refuse(intent: unknown, { code, message }: Refusal<G>['error']) {
    emit('refused', { intent: copyOf(intent), error: { code, message } });
  }

  function askBots() {
    if (isWatched()) bots?.restart();
    else bots?.stop();
  }

  function send(intent: Intent<G>): Outcome<G> {
    clock.catchUp();
    const outcome = model.send(intent);
    if (!outcome.ok && outcome.error.code === 'internal-error') {
      console.error(outcome.error.message, outcome.error.cause);
    }
    return outcome;
  }

  function receive(intent: Intent<G>) {
    const outcome = send(intent);
    if (!outcome.ok) return refuse(intent, outcome.error);
    if (intent.type === 'save') return emit('saved', model.save());
    records.personPlayed();
    // A game that was over when it was saved has had its `game-over`.
    if (intent.type === 'load') over = true;
  }

  on('intent', (intent) => {
    if (jobs.length + early.length < MAX_WAITING) return run(() => receive(intent));
    // A listener may answer the refusal with yet another intent.
    if (refusingExcess) return;
    refusingExcess = true;
    refuse(intent, { code: 'over-limit', message: `At most ${MAX_WAITING} intents can wait.` });
    refusingExcess = false;
  });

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
      const wasWatched = isWatched();
      const problem = views.update(presence);
      if (problem) return refuse(null, { code: 'over-limit', message: problem });
      if (isWatched() === wasWatched) return;
      clock.catchUp();
      if (wasWatched) {
        hooks?.unwatched();
        records.keep();
      } else records.refreshScores();
      askBots();
    }),
  );

  records.open(store, run);
  records.whenReady(() => {
    started = true;
    // From inside a job, so that all of them are queued before the first state is answered.
    run(() => early.splice(0).forEach((job) => run(job)));
  });

  return () => {
    if (stopped) return;
    stopped = true;
    clock.catchUp();
    clock.schedule(false);
    bots?.stop();
    keepOnPageHide(false);
    records.keep();
    records.close(run);
    publishStatus(false);
    close();
  };
}
