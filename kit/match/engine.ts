import type { Model } from '../../channels/model.js';
import type { Addressed } from '../../channels/outlet.js';
import type { AnyGame, Intent, Outcome, State } from '../../channels/protocol.js';
import type { GameOver } from '../../channels/replay.js';
import { forbid, HOST_INTENTS, resultFor, withSeat, type Party } from '../../channels/seats.js';
import { asDefined, type DefinedModel } from '../rules/definition.js';
import type { CompleteRules } from '../rules/rules.js';
import { Clock } from './clock.js';
import { ACCEPTED, refusalOf } from './model.js';
import { hasCounted, isOvertaken, receiptFor, type Move, type Receipt } from './receipts.js';

export const STALE = {
  code: 'stale-state',
  message: 'The seat has moved since the state on which that move was made.',
} as const;

/** Where the rules list none, a seat may send those of their intents that name one. */
function movesOf<G extends AnyGame>({ moves, intents }: CompleteRules<G>) {
  if (moves.length) return moves;
  return Object.keys(intents).filter((type) => intents[type]!.seat && !HOST_INTENTS.includes(type));
}

export interface EngineOptions<G extends AnyGame> {
  /** Where counting goes on from, for a host that outlives its models. */
  readonly version?: number;
  readonly receipts?: Readonly<Record<number, Receipt>>;
  /** In place of the model's `view`, for a host that never changes a state. */
  view?(this: void, seat: number | null): State<G> | undefined;
  /** Calls the rules that only this host asks after a change, so that they throw in time to undo it. */
  tryRules?(this: void): void;
  /** Makes the moves that must follow this one. If it throws, none of them counts. */
  followUp?(this: void, move: Intent<G>): void;
}

/**
 * Runs a model for any host. It is fed moves and time, and says what each party is told. It sets no
 * timer, and knows no transport.
 */
export class Engine<G extends AnyGame, M extends Model<G> = Model<G>> {
  readonly clock: Clock;
  /** The types of intent that a seat may send, where the model tells. */
  readonly moves?: readonly string[];
  /** By seat. */
  readonly receipts: Record<number, Receipt>;

  readonly #defined?: DefinedModel<G>;
  readonly #options: EngineOptions<G>;
  #version: number;
  #revision: unknown;
  /** Those of the last change, each until it is asked for. */
  readonly #states = new Map<number | null, State<G>>();

  constructor(
    readonly model: M & Model<G>,
    options: EngineOptions<G> = {},
  ) {
    this.#defined = asDefined(model);
    this.moves = this.#defined && movesOf(this.#defined.rules);
    this.#options = options;
    this.#version = options.version ?? 0;
    this.#revision = this.#defined?.revision();
    this.receipts = { ...options.receipts };
    this.clock = new Clock({
      advance: (ms) => this.#change(() => model.advance(ms)),
      wakeInMs: () => model.wakeInMs(),
    });
  }

  /** Rises whenever a state would differ. A move from afar names the one that it was made on. */
  get version() {
    this.#noticeChange();
    return this.#version;
  }

  /** Makes a move that is legal now, however old the state that it was made on, and only once. */
  submit(move: Move): Outcome<G> {
    const { seat, intent } = move;
    const forbidden = forbid(seat, intent, this.moves);
    if (forbidden) return { ok: false, error: forbidden };
    const last = seat == null ? undefined : this.receipts[seat];
    if (hasCounted(move, last)) return ACCEPTED;
    const isRealTime = this.#defined ? !!this.#defined.rules.clock : this.model.wakeInMs() !== null;
    if (isOvertaken(move, last, isRealTime)) return { ok: false, error: STALE };

    const outcome = this.#play(intent as Intent<G>);
    if (outcome.ok && seat != null) this.receipts[seat] = receiptFor(move, this.version, last);
    return outcome;
  }

  /** What a seat, or with null the public, may see now. */
  stateFor(seat: number | null): State<G> {
    this.#noticeChange();
    const state = this.#states.get(seat) ?? this.#view(seat);
    this.#states.delete(seat);
    return state;
  }

  /** The public state, and then one for each seat that has its own. */
  states(): Addressed<G>[] {
    return this.#seats.map((seat) => [seat, this.stateFor(seat)]);
  }

  /** The detail of `game-over` for a party; null until then. */
  resultFor(party: Party): GameOver<G> | null {
    const result = this.model.result?.();
    const replay = result && party !== null && this.model.replay?.();
    return result ? resultFor<G>(party, replay ? { ...result, replay } : result) : null;
  }

  /** A model that was written by hand has no revision, so its views are compared. */
  #noticeChange() {
    const revision =
      this.#defined?.revision() ?? JSON.stringify(this.#seats.map((seat) => this.#view(seat)));
    if (revision === this.#revision) return;
    this.#revision = revision;
    this.#version++;
    this.#states.clear();
  }

  get #seats() {
    return [null, ...(this.model.seats?.() ?? [])];
  }

  #view(seat: number | null) {
    return withSeat(this.#options.view?.(seat) ?? this.model.view(seat), seat);
  }

  /** A move counts together with its follow-ups. */
  #play(intent: Intent<G>): Outcome<G> {
    try {
      this.clock.catchUp();
      return this.#change(() => {
        const outcome = this.model.send(intent);
        if (outcome.ok) this.#options.followUp?.(intent);
        return outcome;
      });
    } catch (cause) {
      return { ok: false, error: refusalOf(this.model.game, cause) };
    }
  }

  /** A move or a tick counts only if the game can go on from it: the rules that are asked next may throw too. */
  #change<T>(change: () => T): T {
    const model = this.#defined;
    if (!model) return change();
    return model.atomically(() => {
      const revision = model.revision();
      const answer = change();
      if (model.revision() === revision) return answer;
      model.result();
      model.wakeInMs();
      model.botTurns();
      this.#options.tryRules?.();
      const states = this.#seats.map((seat) => [seat, this.#view(seat)] as const);
      this.#noticeChange();
      for (const [seat, state] of states) this.#states.set(seat, state);
      return answer;
    });
  }
}
