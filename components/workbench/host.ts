import type { BotLevel, BotTurn } from '../../channels/bots.js';
import { emitGameOver } from '../../channels/events.js';
import { Outlet } from '../../channels/outlet.js';
import { NO_MODEL, type GameName, type Intent, type Problem } from '../../channels/protocol.js';
import { createAlarm } from '../../kit/match/alarm.js';
import { Engine } from '../../kit/match/engine.js';
import { refusalOf } from '../../kit/match/model.js';
import type { Move } from '../../kit/match/receipts.js';
import { waitingFor } from '../../kit/match/waiting-for.js';
import type { AnyModel, Timeline } from './timeline.js';

const BOT_DELAY_MS = 500;

/** What the author has chosen. The host reads it at each `refresh`. */
export interface Controls {
  /** By seat. */
  readonly bots: Readonly<Record<number, BotLevel | undefined>>;
  /** Holds the bots and the clock. */
  readonly paused: boolean;
}

/** Runs a timeline's model on a channel, as a room would, but can go back and forth in it. */
export class Host {
  readonly channel = new EventTarget();
  /** Every seat at the table. A game for one has none. */
  readonly seats: readonly number[];
  /** The seats that the game waits for. */
  waited: readonly number[] = [];
  /** What a rule threw since the last move. */
  failure: Problem<string> | null = null;

  readonly #timeline: Timeline;
  readonly #controls: () => Controls;
  readonly #outlet: Outlet<GameName>;
  #engine!: Engine<GameName, AnyModel>;
  #bots?: { drive(turns: readonly BotTurn[]): void };
  #setAlarm?: (running: boolean) => void;
  #published?: number;
  #wasOver = false;

  constructor(timeline: Timeline, controls: () => Controls, changed: () => void) {
    this.#timeline = timeline;
    this.#controls = controls;
    const { model, game } = timeline;
    const count = model.match().players.length || game.rules.online.minSeats;
    this.seats = game.moves.length ? [...Array(count).keys()] : [];
    this.#outlet = new Outlet(this.channel, game.name, {
      moves: game.moves,
      version: () => this.#engine.version,
      states: () => this.#engine.states(),
      status: () => ({ ...NO_MODEL, connected: true }),
      joined: () => (this.#wasOver = false),
      settle: () => {
        this.#settle();
        changed();
      },
      failed: (cause) => {
        this.#hold();
        this.failure = refusalOf(game.name, cause);
        changed();
      },
    });
    this.#outlet.line.on('intent', (intent, envelope) =>
      this.#outlet.run(() =>
        this.#receive({ intent, seat: envelope?.seat, seen: envelope?.version }),
      ),
    );
    this.#takeModel(0);
  }

  seek(position: number) {
    this.#outlet.run(() => {
      this.#timeline.seek(position);
      this.failure = null;
      this.#takeModel(this.#engine.version + 1);
    });
  }

  /** Sets the bots and the clock going, or holds them. */
  refresh() {
    this.#outlet.run(() => this.#bots?.drive([]));
  }

  close() {
    this.#hold();
    this.#outlet.line.close();
  }

  #takeModel(version: number) {
    this.#hold();
    const { model } = this.#timeline;
    this.#engine = new Engine(model, { version });
    this.#setAlarm = createAlarm(this.#engine.clock, this.channel, this.#outlet.run);
    this.#bots = model.startBots?.(this.#engine, this.channel, undefined, (move, isWanted, done) =>
      this.#outlet.run(() => isWanted() && done(this.#submit(move))),
    );
  }

  #hold() {
    this.#setAlarm?.(false);
    this.#bots?.drive([]);
  }

  #receive(move: Move<Intent<GameName>>) {
    const outcome = this.#submit(move);
    if (!outcome.ok) this.#outlet.refuse(move.intent, outcome.error);
    else if (move.intent.type === 'save')
      this.#outlet.line.emit('saved', this.#engine.model.save());
  }

  #submit(move: Move) {
    const outcome = this.#engine.submit(move);
    const intent = move.intent as Intent<GameName>;
    if (outcome.ok) {
      this.failure = null;
      if (intent.type !== 'save') this.#timeline.add(intent);
    } else if (outcome.error.code === 'internal-error') this.failure = outcome.error;
    return outcome;
  }

  #settle() {
    const { model, version } = this.#engine;
    if (version !== this.#published) this.#outlet.publishStates();
    this.#published = version;
    const result = this.#engine.resultFor(undefined);
    if (result && !this.#wasOver) emitGameOver(this.channel, result);
    this.#wasOver = !!result;
    this.waited = result ? [] : waitingFor(model.match(), this.seats);

    const isRunning = this.#timeline.isAtEnd && !this.#controls().paused;
    this.#setAlarm!(isRunning);
    this.#bots?.drive(isRunning && !result ? this.#botTurns() : []);
  }

  #botTurns(): readonly BotTurn[] {
    const { model, options } = this.#timeline;
    const { bots } = this.#controls();
    const match = model.match();
    // Between rounds, a person reads the scores and goes on.
    const isBetweenRounds = !!model.rules.online.nextRound?.(match.state);
    const asked = !isBetweenRounds
      ? this.waited
      : this.seats.every((seat) => bots[seat])
        ? [0]
        : [];
    const handedOver = asked.flatMap((seat) => {
      const level = bots[seat];
      const name = match.players[seat]?.name ?? `Seat ${seat}`;
      const seed = `bots ${String(options.seed)}`;
      return level ? { seat, name, level, seed, delayMs: BOT_DELAY_MS } : [];
    });
    return [...handedOver, ...model.botTurns()];
  }
}
