import { TICKS_PER_SECOND, type GameName, type Outcome } from '../../channels/protocol.js';
import type { Engine } from '../match/engine.js';
import type { DefinedModel } from '../rules/definition.js';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** An input that reaches the server this many ticks late is dropped, and one this early refused. */
export const WINDOW_TICKS = 30;

/** Whole milliseconds, since only those add up exactly in a replay. */
export const msAt = (tick: number) => Math.ceil((tick * 1000) / TICKS_PER_SECOND);

export interface Input {
  /** It counts once the game has reached this tick, before the next. */
  readonly tick: number;
  readonly intent: unknown;
}

export type TickEngine = Engine<GameName, DefinedModel<GameName>>;

/**
 * Feeds an engine in ticks. Two of these that get the same inputs in the same order play the same
 * game, however early each hears of them.
 */
export class Ticks {
  /** Those whose tick is yet to come, in order of arrival. */
  ahead: readonly Input[] = [];

  constructor(
    readonly engine: TickEngine,
    public tick = 0,
    private readonly played?: (input: Input, outcome: Outcome<GameName>) => void,
  ) {}

  get state() {
    return this.engine.model.match().state;
  }

  get isOver() {
    return this.engine.model.match().isOver;
  }

  /** Goes on from another moment. The state is this engine's from here on. */
  reset(tick: number, state: unknown, ahead: readonly Input[]) {
    const { model } = this.engine;
    model.edit(() => (model.match().state = state));
    [this.tick, this.ahead] = [tick, ahead];
  }

  add(input: Input) {
    if (input.tick > this.tick) this.ahead = [...this.ahead, input];
    else this.#play(input);
  }

  step() {
    this.engine.model.advance(msAt(this.tick + 1) - msAt(this.tick));
    const tick = ++this.tick;
    const due = this.ahead.filter((input) => input.tick <= tick);
    if (due.length) this.ahead = this.ahead.filter((input) => input.tick > tick);
    for (const input of due) this.#play(input);
  }

  #play(input: Input) {
    if (this.isOver) return;
    const outcome = this.engine.submit({ intent: input.intent });
    this.played?.(input, outcome);
  }
}
