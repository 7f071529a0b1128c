import type { GameName, Intent, State } from '../../../channels/protocol.js';
import type { GameOver } from '../../../channels/replay.js';
import { seatsOf } from '../../../kit/bots/simulator.js';
import { Engine } from '../../../kit/match/engine.js';
import type { Bookmark } from '../../../kit/match/match.js';
import type { Receipt } from '../../../kit/match/receipts.js';
import { waitingFor } from '../../../kit/match/waiting-for.js';
import { mistake } from '../../../kit/rules/check-rules.js';
import type { DefinedModel, GameDefinition } from '../../../kit/rules/definition.js';
import { quote } from '../../../kit/rules/game-error.js';
import type { RoomRecord, Steps, StoredMatch } from './record.js';
import { SeatSecrets } from './seat-secrets.js';
import { newSeed } from './secrets.js';
import { dealModel } from './setup.js';

/** The room's clock, in whole milliseconds. */
export const now = () => Math.round(performance.now());

/** A game whose follow-ups never end must not hang the process. */
const MOST_FOLLOW_UPS = 1000;

function followUp(model: DefinedModel<GameName>, first: Intent<GameName>) {
  let move: Intent<GameName> | null | undefined = first;
  for (let count = 0; count < MOST_FOLLOW_UPS; count++) {
    move = model.rules.online.followUp?.(model.match().state, move);
    if (!move) return;
    const outcome = model.send(move);
    if (outcome.ok) continue;
    if (outcome.error.code === 'internal-error') throw outcome.error.cause;
    return;
  }
}

function tryRoomRules(model: DefinedModel<GameName>) {
  const match = model.match();
  const { online } = model.rules;
  if (online.predict || match.isOver || online.nextRound?.(match.state)) return;
  waitingFor(match, seatsOf(model));
}

/** JSON would make an empty object of one, and so send every client a wrong state. */
function refuseCollections(key: string, value: unknown) {
  if (!(value instanceof Map || value instanceof Set)) return value;
  throw mistake('view', `must give plain data; its ${quote(key)} is a ${value.constructor.name}`);
}

type Receipts = Record<number, Receipt>;

/** A room's engine, and how much of its match is stored. */
export class RoomMatch {
  readonly engine: Engine<GameName, DefinedModel<GameName>>;
  #stored: { bookmark: Bookmark; receipts: Receipts };
  readonly #results = new Map<boolean, GameOver>();
  readonly #secrets: SeatSecrets[] = [];
  #public: { revision: number; view: State | undefined } | undefined;

  private constructor(
    readonly model: DefinedModel<GameName>,
    /** The room's version when the match was dealt. Older moves are of another match. */
    readonly dealtAt: number,
    version: number,
    receipts?: Receipts,
  ) {
    // The model was given its seed, and cannot know that it was drawn for this match alone.
    model.match().freshSeed = true;
    this.engine = new Engine(model, {
      version,
      receipts,
      view: (seat) => this.#sharedView(seat),
      followUp: (move) => followUp(model, move),
      tryRules: () => tryRoomRules(model),
    });
    this.#stored = this.#here();
  }

  static deal(game: GameDefinition, record: RoomRecord, version: number) {
    return new RoomMatch(dealModel(game, record, newSeed()), version, version);
  }

  static restore(
    game: GameDefinition,
    stored: StoredMatch,
    since: readonly Steps[],
    version: number,
  ) {
    const model = game.restore(stored.save, stored.origin);
    const receipts = { ...stored.receipts };
    for (const entry of since) {
      Object.assign(receipts, entry.receipts);
      for (const step of entry.steps) {
        if (typeof step === 'number') model.advance(step);
        else if (!model.send(step as never).ok)
          throw new Error('The rules now refuse a stored move.');
      }
    }
    return new RoomMatch(model, stored.dealtAt ?? 0, version, receipts);
  }

  get isOver() {
    return this.model.match().isOver;
  }

  /** Null until the match is over; then the same object at each call, which need not be compared. */
  resultFor(seat: number | null) {
    const result = this.#results.get(seat === null) ?? this.engine.resultFor(seat);
    if (result) this.#results.set(seat === null, result);
    return result;
  }

  /** The patch that turns the public state into this seat's. */
  secretsFor(seat: number, view: object) {
    return (this.#secrets[seat] ??= new SeatSecrets()).patch(view, this.engine.stateFor(seat));
  }

  /** What is not stored yet; null if only a snapshot can hold it. */
  takeSteps(): Pick<Steps, 'steps' | 'receipts'> | null {
    const steps = this.model.match().stepsSince(this.#stored.bookmark);
    const before = this.#stored.receipts;
    const changed = Object.entries(this.engine.receipts).filter(
      ([seat, receipt]) => receipt !== before[Number(seat)],
    );
    this.#stored = this.#here();
    return steps && { steps, ...(changed.length && { receipts: Object.fromEntries(changed) }) };
  }

  /** The whole match, which makes the steps so far needless. */
  takeSnapshot(): StoredMatch {
    const { model, dealtAt } = this;
    const { receipts } = (this.#stored = this.#here());
    return { save: model.save(), origin: model.match().history(), dealtAt, receipts };
  }

  #sharedView(seat: number | null) {
    const { model } = this;
    const revision = model.revision();
    // A room keeps a view to compare the next with, and a careless one is the state itself.
    if (!model.rules.online.sharedView)
      return JSON.parse(JSON.stringify(model.view(seat), refuseCollections)) as State;
    const known = seat !== null && this.#public?.revision === revision ? this.#public : undefined;
    const view = model.rules.online.sharedView(model.match().state, seat, known?.view);
    if (seat === null) this.#public = { revision, view };
    return view;
  }

  #here() {
    return { bookmark: this.model.match().bookmark(), receipts: { ...this.engine.receipts } };
  }
}
