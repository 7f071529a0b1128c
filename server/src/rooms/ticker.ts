import type { GameName, Outcome, Problem } from '../../../channels/protocol.js';
import { Clock } from '../../../kit/match/clock.js';
import { msAt, Ticks, WINDOW_TICKS, type Input } from '../../../kit/real-time/ticks.js';
import type { Metrics } from '../metrics.js';
import { Followers } from './followers.js';
import type { RoomMatch } from './match.js';
import { deadlineIn } from './turn-timer.js';

const COUNTDOWN_MS = 3000;
/** A crash loses what is not stored, so the game waits for a database that is this far behind. */
const MOST_UNSTORED_TICKS = 55;

const TOO_FAST = { code: 'over-limit', message: 'A seat may send 60 inputs a second.' } as const;

export interface SeatIntent {
  readonly type: string;
  readonly seat: number;
}

type Answer = (outcome: Outcome<GameName>) => void;

/** Runs a match at 60 ticks a second, on a timer of its own, so that no tick waits for a write. */
export class Ticker {
  readonly ticks: Ticks;
  readonly followers: Followers;
  countdown: ReturnType<typeof deadlineIn> | null = null;
  /** Counts the times that the clock has started or stopped. */
  run = 0;
  /** What a rule has thrown. The game stands still from then on. */
  failure?: { readonly cause: unknown };
  readonly #clock = new Clock({
    advance: (ms) => this.#advance(ms),
    wakeInMs: () => msAt(this.ticks.tick + 1) - this.#ms,
  });
  /** By seat, the tick of its last input. */
  readonly #lastTicks: number[] = [];
  readonly #answers = new WeakMap<Input, Answer>();
  #isOn = false;
  #ms = 0;
  #advancedAt = 0;
  #storedTick = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    match: RoomMatch,
    private readonly metrics: Metrics,
    /** Has the room look at the game, which has begun, ended or failed. */
    private readonly changed: () => void,
  ) {
    this.ticks = new Ticks(match.engine, 0, (input, outcome) =>
      this.#answers.get(input)?.(outcome),
    );
    this.followers = new Followers(this.ticks);
  }

  /** The game's time now: still to come in a countdown, and null while the game waits. */
  get ms() {
    if (!this.#isOn || this.#isHeld) return null;
    return Math.round(this.#ms + performance.now() - (this.countdown?.endsAt ?? this.#advancedAt));
  }

  get unstoredTicks() {
    return this.ticks.tick - this.#storedTick;
  }

  /** The game starts after a countdown, and stops at once. */
  turn(isOn: boolean) {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.countdown = isOn ? deadlineIn(COUNTDOWN_MS) : null;
    this.#restart();
  }

  stored(tick: number) {
    const wasHeld = this.#isHeld;
    this.#storedTick = tick;
    if (wasHeld) this.#restart();
  }

  /** A seat's last input of each type that has been played, or will be, as JSON. */
  latestOf(seat: number | null) {
    const latest = { ...this.ticks.engine.receipts[seat ?? -1]?.latest };
    for (const { intent } of this.ticks.ahead as readonly (Input & { intent: SeatIntent })[]) {
      if (intent.seat === seat) latest[intent.type] = JSON.stringify(intent);
    }
    return Object.values(latest);
  }

  /** A seat's input counts at the tick that it asks for if it can, but never two in one tick. */
  take(intent: SeatIntent, wanted: number, answer: Answer) {
    const { seat, type } = intent;
    const { tick: present, engine } = this.ticks;
    if (wanted + WINDOW_TICKS < present) return;
    const free = (this.#lastTicks[seat] ?? -1) + 1;
    const tick = Math.max(present, free, Math.min(wanted, present + WINDOW_TICKS));
    if (tick > present + WINDOW_TICKS) return TOO_FAST satisfies Problem<string>;
    this.#lastTicks[seat] = tick;
    this.#add({ tick, intent }, (outcome) => {
      // Receipts are stored with the play, so after a crash they tell which inputs it has lost.
      const text = JSON.stringify(intent);
      const latest = { ...engine.receipts[seat]?.latest, [type]: text };
      engine.receipts[seat] = { text, version: engine.version, latest };
      answer(outcome);
    });
  }

  /** The room's own intent counts at once. Gives whether the rules took it. */
  give(intent: unknown) {
    let isTaken = false;
    this.#add({ tick: this.ticks.tick, intent }, ({ ok }) => (isTaken = ok));
    return isTaken;
  }

  get #isHeld() {
    return !!this.failure || this.ticks.isOver || this.unstoredTicks >= MOST_UNSTORED_TICKS;
  }

  #add(input: Input, answer: Answer) {
    this.#answers.set(input, answer);
    this.followers.relay(input);
    this.ticks.add(input);
    if (this.ticks.isOver) this.changed();
  }

  #restart() {
    this.run++;
    this.#clock.run(false);
    this.#advancedAt = performance.now();
    clearTimeout(this.#timer);
    if (!this.countdown) return this.#sleep();
    this.#timer = setTimeout(() => {
      this.countdown = null;
      this.#advancedAt = performance.now();
      this.#sleep();
      this.changed();
    }, this.countdown.endsAt - performance.now());
  }

  #sleep() {
    const delayMs = this.#clock.run(this.#isOn && !this.#isHeld);
    if (delayMs !== null) this.#timer = setTimeout(this.#wake, delayMs);
  }

  readonly #wake = () => {
    try {
      this.#clock.tick();
    } catch (cause) {
      this.failure = { cause };
    }
    if (this.#isHeld) this.changed();
    this.#sleep();
  };

  #advance(ms: number) {
    const { ticks, followers, metrics } = this;
    this.#ms += ms;
    this.#advancedAt = performance.now();
    while (this.#ms >= msAt(ticks.tick + 1) && !this.#isHeld) {
      ticks.step();
      metrics.ticks.inc();
      if (this.#ms >= msAt(ticks.tick + 1)) metrics.lateTicks.inc();
      // Nobody hears of the end before it is stored.
      if (!ticks.isOver) followers.ticked();
    }
  }
}
