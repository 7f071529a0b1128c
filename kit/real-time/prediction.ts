import { parse } from 'devalue';
import type { Addressed } from '../../channels/outlet.js';
import type { GameName, Outcome } from '../../channels/protocol.js';
import type { SnapshotMessage, TicksMessage } from '../../channels/real-time.js';
import { copyState } from '../match/copy-state.js';
import { Engine } from '../match/engine.js';
import type { GameDefinition } from '../rules/definition.js';
import { checksum } from './checksum.js';
import { Decoder } from './codebook.js';
import type { OwnInputs } from './own-inputs.js';
import { Smoother } from './smoother.js';
import { Ticks, WINDOW_TICKS, type Input } from './ticks.js';

/** Without news from the server, the game stands still after this many ticks. */
const MOST_TICKS_AHEAD = 45;

/** What the server's news has shown. Only a snapshot mends the last two. */
export type Verdict = 'in-step' | 'input-lost' | 'drifted';

/**
 * A client's two copies of a game: the one that the server has confirmed, and the one on show,
 * which runs ahead of it. News that the second did not foresee takes it back to the first.
 */
export class Prediction {
  readonly #confirmed: Ticks;
  readonly #predicted: Ticks;
  readonly #decoder = new Decoder();
  /** By seat; null is the public. */
  readonly #smoothers = new Map<number | null, Smoother>();
  #isOutdated = false;
  #shown: Addressed<GameName>[] = [];
  #shownTick = -1;

  constructor(
    private readonly game: GameDefinition,
    options: object,
    private readonly seat: number | null,
    private readonly own: OwnInputs,
    played: (intent: unknown, outcome: Outcome<GameName>) => void,
  ) {
    const newEngine = () => new Engine(game.create(options));
    this.#confirmed = new Ticks(newEngine(), 0, ({ intent }, outcome) => {
      if (this.#isOwn(intent)) played(intent, outcome);
    });
    this.#predicted = new Ticks(newEngine());
  }

  get tick() {
    return this.#predicted.tick;
  }

  get confirmedTick() {
    return this.#confirmed.tick;
  }

  load({ tick, state, inputs }: SnapshotMessage) {
    this.#confirmed.reset(tick, parse(state), inputs);
    this.#isOutdated = true;
  }

  confirm([tick, ...news]: TicksMessage): Verdict {
    const confirmed = this.#confirmed;
    const { unconfirmed } = this.own;
    const isLost = !!unconfirmed[0] && unconfirmed[0].tick + WINDOW_TICKS < tick;
    let sum: number | undefined;
    for (const item of news) {
      if (typeof item === 'number') sum = item;
      else {
        const [ahead, ...coded] = item;
        const input = { tick: tick + ahead, intent: this.#decoder.decode(coded) };
        const foreseen = this.#isOwn(input.intent) ? unconfirmed.shift() : undefined;
        this.#isOutdated ||= foreseen?.tick !== input.tick;
        confirmed.add(input);
      }
    }
    while (confirmed.tick < tick) confirmed.step();
    if (sum !== undefined && sum !== checksum(confirmed.state)) return 'drifted';
    return isLost ? 'input-lost' : 'in-step';
  }

  /**
   * Runs on to a tick, as far as it may, and asks for the seat's input just before the last one.
   * Gives whether there is anything new to show.
   */
  runTo(wanted: number, takeInput: (tick: number) => Input | undefined) {
    const predicted = this.#predicted;
    const { tick: from } = this.#confirmed;
    const limit = from + MOST_TICKS_AHEAD;
    const isCorrected = this.#isOutdated || predicted.tick < from;
    if (isCorrected) this.#rollBack(predicted.tick > limit ? from : predicted.tick);
    for (const end = Math.min(wanted, limit); predicted.tick < end; predicted.step()) {
      const input = predicted.tick === end - 1 && takeInput(predicted.tick);
      if (input) predicted.add(input);
    }
    // An ending cannot be taken back, so it waits for the server's word.
    return (isCorrected || predicted.tick !== this.#shownTick) && !predicted.isOver;
  }

  /** The public state and then the seat's, smoothed. */
  states(): Addressed<GameName>[] {
    const { engine, tick, isOver } = this.#predicted;
    if (isOver) return this.#shown;
    const ticks = Math.max(0, tick - this.#shownTick);
    this.#shownTick = tick;
    const parties = engine.model.seats().includes(this.seat!) ? [null, this.seat] : [null];
    this.#shown = parties.map((party) => {
      const smoother = this.#smoothers.get(party) ?? new Smoother(this.game.rules.online.smooth);
      this.#smoothers.set(party, smoother);
      return [party, smoother.show(engine.stateFor(party), ticks, this.#wrap)];
    });
    return this.#shown;
  }

  get #wrap() {
    return this.game.rules.online.wrap?.(this.#predicted.state);
  }

  #isOwn(intent: unknown) {
    const { type, seat } = intent as { type: string; seat?: unknown };
    return seat === this.seat && this.game.moves.includes(type);
  }

  #rollBack(tick: number) {
    const [confirmed, predicted] = [this.#confirmed, this.#predicted];
    this.#isOutdated = false;
    predicted.reset(confirmed.tick, copyState(confirmed.state), confirmed.ahead);
    for (const input of this.own.unconfirmed) predicted.add(input);
    while (predicted.tick < tick) predicted.step();
    // After a leap in time there is nothing to glide from.
    if (predicted.tick !== this.#shownTick) return this.#smoothers.clear();
    for (const [party, smoother] of this.#smoothers) {
      smoother.correct(predicted.engine.stateFor(party), this.#wrap);
    }
  }
}
