import type { Bots } from '../../channels/bots.js';
import { msToMidnight } from '../../channels/daily.js';
import { emitGameOver } from '../../channels/events.js';
import type { Model } from '../../channels/model.js';
import { Outlet } from '../../channels/outlet.js';
import { VisibleViews } from '../../channels/presence.js';
import { PROTOCOL, type AnyGame, type Intent, type Status } from '../../channels/protocol.js';
import { after, type Cancel } from '../../channels/timers.js';
import { asDefined, type DefinedModel } from '../rules/definition.js';
import { Persistence } from '../storage/persistence.js';
import type { Store } from '../storage/store.js';
import { createAlarm } from './alarm.js';
import { Engine } from './engine.js';
import type { Move } from './receipts.js';

export interface ConnectOptions<G extends AnyGame> {
  /** Keeps scores and unfinished matches. Without one, they last as long as the model. */
  readonly store?: Store;
  /** Makes the computer players. A game whose rules have `players` needs none. */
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

/** The most events that may wait, as they do when they are sent from inside a listener. */
const MAX_WAITING = 250_000;

/** Runs a model and its clock on a channel, on a page or in a Worker. Returns the undo. */
export function connect<G extends AnyGame>(
  model: Model<G>,
  channel: EventTarget,
  options: ConnectOptions<NoInfer<G>> = {},
): () => void {
  const { store, error } = options;
  const defined = asDefined(model);
  const engine = new Engine<G>(model);
  const views = VisibleViews.from(options.visibleViews);
  const persistence = Persistence.of(model);
  const outlet = new Outlet(channel, model.game, {
    moves: engine.moves,
    version: () => engine.version,
    states: () => engine.states(),
    status: (): Status => ({
      protocol: PROTOCOL,
      connected: !stopped,
      ...persistence.status(),
      ...bots?.status(),
      ...(error && { error }),
    }),
    settle,
    failed,
  });
  const { line, jobs, run } = outlet;
  const setAlarm = createAlarm(engine.clock, channel, run);
  const bots =
    (options.bots ?? defined?.rules.players) &&
    defined?.startBots?.(
      engine as Engine<G, DefinedModel<G>>,
      channel,
      options.bots,
      (move, isWanted, done) => run(() => isWanted() && done(submit(move))),
    );
  let stopped = false;
  let published: number | undefined;
  let over = !!model.result?.();
  let refusingExcess = false;
  let hearsPageHide = false;
  let cancelMidnight: Cancel | undefined;

  const flush = () => persistence.flush();
  const isWatched = () => !stopped && views.watched;

  function failed(cause: unknown) {
    // The clock stands until the next event, or the same rule would fail in every frame.
    setAlarm(false);
    console.error(`The ${model.game} model failed.`, cause);
  }

  /** Publishes whatever a job changed, and sets the clock and the bots going. */
  function settle() {
    defined?.moveToToday();
    const { version } = engine;
    const isFirst = published === undefined;
    const changed = version !== published;
    const isOver = !!model.result?.();
    const gameOver = isOver && !over ? engine.resultFor(undefined) : null;
    const isRunning = () => isWatched() && model.wakeInMs() !== null;
    [published, over] = [version, isOver];

    if (changed) persistence.gameChanged(over, isRunning());
    if (gameOver) persistence.gameOver(gameOver.score);
    if (isFirst) outlet.greet();
    else if (changed) outlet.publishStates();
    outlet.publishStatus();
    if (gameOver) emitGameOver(channel, gameOver);
    schedule(isRunning());
  }

  function schedule(isRunning: boolean) {
    setAlarm(isRunning);
    bots?.drive(isWatched() ? defined!.botTurns() : []);
    cancelMidnight?.();
    // Only where a title can be seen: in Node, the timer would keep the process alive.
    const isOnShow = isWatched() && (views.reported || 'document' in globalThis);
    if (defined?.options?.daily && isOnShow && !isRunning) {
      cancelMidnight = after(channel, msToMidnight(), run);
    }
    // Only a game whose clock runs has anything that is not stored yet.
    if (isRunning === hearsPageHide) return;
    hearsPageHide = isRunning;
    globalThis[isRunning ? 'addEventListener' : 'removeEventListener']?.('pagehide', flush);
  }

  function submit(move: Move) {
    const outcome = engine.submit(move);
    if (!outcome.ok && outcome.error.code === 'internal-error') {
      console.error(outcome.error.message, outcome.error.cause);
    }
    return outcome;
  }

  function receive(move: Move<Intent<G>>) {
    const outcome = submit(move);
    if (!outcome.ok) return outlet.refuse(move.intent, outcome.error);
    if (move.intent.type === 'save') return line.emit('saved', model.save());
    persistence.personPlayed();
    // A game that was over when it was saved has had its `game-over`.
    if (move.intent.type === 'load') over = true;
  }

  line.on('intent', (intent, envelope) => {
    const move = { intent, seat: envelope?.seat, seen: envelope?.version };
    if (jobs.length < MAX_WAITING) return run(() => receive(move));
    // A listener may answer the refusal with yet another intent.
    if (refusingExcess) return;
    refusingExcess = true;
    outlet.refuse(intent, {
      code: 'over-limit',
      message: `At most ${MAX_WAITING} intents can wait.`,
    });
    refusingExcess = false;
  });

  line.on('presence', (presence) =>
    run(() => {
      const wasWatched = isWatched();
      const problem = views.update(presence);
      if (problem) return outlet.refuse(null, { code: 'over-limit', message: problem });
      if (isWatched() === wasWatched) return;
      engine.clock.catchUp();
      if (!wasWatched) return persistence.refreshScores();
      defined?.unwatched();
      flush();
    }),
  );

  // The first state waits for any stored game that would be in it, and so does all else.
  const release = jobs.hold();
  run();
  persistence.open(store, run, release);

  return () => {
    if (stopped) return;
    stopped = true;
    try {
      engine.clock.catchUp();
    } catch (cause) {
      failed(cause);
    }
    schedule(false);
    persistence.close(run);
    flush();
    outlet.close();
  };
}
