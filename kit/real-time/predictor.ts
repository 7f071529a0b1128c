import type { Addressed } from '../../channels/outlet.js';
import type { GameName, Problem } from '../../channels/protocol.js';
import type {
  PredictorMessage,
  SnapshotMessage,
  TickerMessage,
  TicksMessage,
} from '../../channels/real-time.js';
import { createAlarm } from '../match/alarm.js';
import { Clock } from '../match/clock.js';
import { refusalOf } from '../match/model.js';
import type { GameDefinition } from '../rules/definition.js';
import { Encoder } from './codebook.js';
import { OwnInputs } from './own-inputs.js';
import { Pace } from './pace.js';
import { Prediction } from './prediction.js';
import { msAt, TICK_MS } from './ticks.js';

const ASK_TIME_MS = 500;
const ASK_AGAIN_MS = 1500;
/** A connection is bad with a longer round trip than this, or a longer silence. */
const BAD = { roundTripMs: 400, silenceMs: 1000 };
/** Rules that drift this often are not the server's, or are not exact. */
const HOPELESS = { drifts: 3, ms: 15_000 };

const OVERTAKEN = {
  code: 'over-limit',
  message: 'A seat has one input a tick. This one had to wait too long, and a later one counts.',
};

/** What a predictor needs of a room's client. */
export interface PredictorHost {
  readonly channel: EventTarget;
  /** Throws if the message cannot go. */
  send(message: PredictorMessage): void;
  /** `states` has something new. */
  show(): void;
  refuse(intent: unknown, error: Problem<string>): void;
  lagChanged(): void;
}

/** Hosts the engine on a client: it plays a seat's inputs at once, and the others' as they come. */
export class Predictor {
  isLagging = false;
  readonly #own = new OwnInputs((intent) => this.host.refuse(intent, OVERTAKEN));
  readonly #encoder = new Encoder();
  readonly #clock = new Clock({
    advance: (ms) => this.#guarded(() => this.#advance(ms)),
    wakeInMs: () => Math.min(TICK_MS, Math.max(1, msAt(this.#prediction!.tick + 1) - this.#ms)),
  });
  readonly #setAlarm: (running: boolean) => void;
  readonly #timer = setInterval(() => this.#keepInTouch(), ASK_TIME_MS);
  #pace = new Pace();
  #prediction?: Prediction;
  /** The game's time here. */
  #ms = -Infinity;
  /** When a snapshot was asked for; null unless one is awaited. Inputs wait for it. */
  #askedAt: number | null = null;
  #heardAt = performance.now();
  #driftedAt: number[] = [];
  #hasGivenUp = false;
  #isStopped = false;

  constructor(
    private readonly game: GameDefinition,
    private readonly seat: number | null,
    private readonly host: PredictorHost,
  ) {
    this.#setAlarm = createAlarm(this.#clock, host.channel, (job) => {
      job();
      this.#setAlarm(this.#isRunning);
    });
  }

  /** Whether it takes the seat's inputs. */
  get isActive() {
    return !this.#hasGivenUp;
  }

  states(): Addressed<GameName>[] {
    return this.#prediction?.states() ?? [];
  }

  /** Begins anew: at first, on a new socket, and when the server has gone back to what it stored. */
  start() {
    if (this.#hasGivenUp) return;
    this.#pace = new Pace();
    this.#heardAt = performance.now();
    this.#askForSnapshot();
    this.#askTheTime();
  }

  /** `intent` is plain JSON, and one of the seat's moves. */
  input(intent: unknown) {
    try {
      this.game.rules.parseIntent(intent);
    } catch (error) {
      return this.host.refuse(intent, refusalOf(this.game.name, error));
    }
    this.#clock.catchUp();
    this.#own.add(intent);
  }

  hear(message: TickerMessage) {
    this.#heardAt = performance.now();
    if (this.#hasGivenUp) return;
    this.#guarded(() => {
      if (!('type' in message)) this.#confirm(message);
      else if (message.type === 'time') this.#pace.heard(message);
      else this.#load(message);
    });
  }

  stop() {
    this.#isStopped = true;
    clearInterval(this.#timer);
    this.#setAlarm(false);
  }

  get #isRunning() {
    return !!this.#prediction && !this.#hasGivenUp && !this.#isStopped;
  }

  #load(snapshot: SnapshotMessage) {
    const { game, seat, host } = this;
    this.#prediction ??= new Prediction(
      game,
      snapshot.options,
      seat,
      this.#own,
      (intent, outcome) => {
        if (!outcome.ok) host.refuse(intent, outcome.error);
      },
    );
    this.#askedAt = null;
    this.#own.restart(snapshot.latest);
    this.#prediction.load(snapshot);
    this.#advance(0);
    this.#setAlarm(this.#isRunning);
  }

  #confirm(ticks: TicksMessage) {
    // A spectator who has just been seated gets ticks before its new snapshot.
    const verdict = this.#prediction?.confirm(ticks) ?? 'in-step';
    if (verdict === 'in-step' || this.#askedAt !== null) return;
    if (verdict === 'drifted') {
      const time = performance.now();
      this.#driftedAt = [...this.#driftedAt.filter((at) => time - at < HOPELESS.ms), time];
      if (this.#driftedAt.length >= HOPELESS.drifts) {
        throw new Error('Its rules play differently here than on the server.');
      }
      console.warn(`"${this.game.name}" has drifted from the server. Is its arithmetic exact?`);
    }
    this.#askForSnapshot();
  }

  #advance(elapsedMs: number) {
    const prediction = this.#prediction!;
    const reached = this.#ms + elapsedMs;
    const steered = this.#pace.steer(this.#ms, elapsedMs) ?? -Infinity;
    // Slowing down must not put off the tick that shows an input.
    this.#ms = this.#own.isWaiting && reached - steered < 1 ? Math.max(reached, steered) : steered;
    const isNew = prediction.runTo(Math.floor(this.#ms / TICK_MS + 1e-6), (tick) => {
      const input = this.#askedAt === null ? this.#own.take(tick) : undefined;
      if (input) this.#post([tick, ...this.#encoder.encode(input.intent)]);
      return input;
    });
    if (isNew) this.host.show();
  }

  /** A hidden page falls silent, so that the game need not wait for its player. */
  #keepInTouch() {
    const time = performance.now();
    if (this.#hasGivenUp || globalThis.document?.hidden) return;
    if (time - (this.#askedAt ?? time) > ASK_AGAIN_MS) this.#askForSnapshot();
    this.#askTheTime();
    const isSilent = time - this.#heardAt > BAD.silenceMs;
    this.#setLagging(isSilent || this.#pace.roundTripMs > BAD.roundTripMs);
  }

  #setLagging(isLagging: boolean) {
    if (isLagging === this.isLagging) return;
    this.isLagging = isLagging;
    this.host.lagChanged();
  }

  #askForSnapshot() {
    this.#askedAt = performance.now();
    this.#encoder.forget();
    this.#post({ type: 'sync' });
  }

  #askTheTime() {
    this.#post({ type: 'time', at: Math.round(performance.now()) });
  }

  /** What a lost socket does not take, the next one's snapshot makes up for. */
  #post(message: PredictorMessage) {
    try {
      this.host.send(message);
    } catch {
      this.#askedAt ??= performance.now();
    }
  }

  /** The server's states are slower, but they are right. */
  #guarded(work: () => void) {
    try {
      work();
    } catch (cause) {
      console.error(`"${this.game.name}" cannot be predicted, and follows the server.`, cause);
      this.#hasGivenUp = true;
      this.#post({ type: 'unsync' });
      this.#setLagging(false);
    }
  }
}
