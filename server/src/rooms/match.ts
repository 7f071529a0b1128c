import type { GameDefinition } from '../../../channels/definition.js';
import type { DefinedModel } from '../../../channels/model.js';
import type { Game, Intent, Outcome } from '../../../channels/protocol.js';
import type { RoomRecord, Step, Steps, StoredMatch } from './record.js';
import { newSeed } from './secrets.js';
import { dealModel } from './setup.js';

/** A game's clock is stored at every waking, so it wakes no more often than this. */
const SHORTEST_WAKE_MS = 50;
/** A game whose follow-ups never end must not hang the process. */
const MOST_FOLLOW_UPS = 1000;

/** The room's clock, in whole milliseconds. */
export const now = () => Math.round(performance.now());

/** A model on the server, with the steps that it has taken and that are not yet stored. */
export class Match {
  readonly model: DefinedModel;
  readonly hooks: NonNullable<DefinedModel['hooks']>;
  movedAt = now();
  /** The time that the model has reached. */
  #reached = now();
  #steps: Step[] = [];
  #results: Results | undefined;

  private constructor(model: DefinedModel) {
    this.model = model;
    this.hooks = model.hooks!;
  }

  static deal(game: GameDefinition<Game>, record: RoomRecord) {
    return new Match(dealModel(game, record, newSeed()));
  }

  static restore(game: GameDefinition<Game>, stored: StoredMatch, since: readonly Steps[]) {
    const model = game.restore(stored.save);
    model.hooks!.restoreOrigin(stored.origin);
    for (const step of since.flatMap(({ steps }) => steps)) {
      if (typeof step === 'number') model.advance(step);
      else if (!model.send(step).ok) throw new Error('The rules now refuse a stored move.');
    }
    return new Match(model);
  }

  /** Null until the match is over. */
  get results(): Results | null {
    if (this.#results) return this.#results;
    const result = this.model.result();
    if (!result) return null;
    const replay = this.model.replay();
    // The model was given its seed, and cannot know that it was drawn for this match alone.
    const forPlayers = replay ? { ...result, replay: { ...replay, freshSeed: true } } : result;
    return (this.#results = { forSpectators: result, forPlayers });
  }

  /** When the game's own clock next matters. */
  get wakesAt() {
    const ms = this.model.wakeInMs();
    return ms === null ? Infinity : this.#reached + Math.max(SHORTEST_WAKE_MS, Math.ceil(ms));
  }

  /** It may share parts with other views, so nothing may change it. */
  view(seat: number | null) {
    return this.hooks.online.sharedView(seat) ?? this.model.view(seat);
  }

  wake() {
    this.#advance(this.wakesAt - this.#reached);
  }

  /** Makes a move and whatever must follow it. After `internal-error` the model is unusable. */
  play(move: Intent): Outcome {
    // Short of the next waking, so that nothing happens that the player has not seen.
    this.#advance(Math.ceil(this.model.wakeInMs() ?? 0) - 1);
    let next: Intent | null = move;
    for (let count = 0; next && count < MOST_FOLLOW_UPS; count++) {
      const outcome = this.model.send(next);
      if (!outcome.ok) {
        if (next === move || outcome.error.code === 'internal-error') return outcome;
        break;
      }
      this.#steps.push(next);
      next = this.hooks.online.followUp(next);
    }
    this.movedAt = now();
    return { ok: true };
  }

  takeSteps(): Step[] {
    return this.#steps.splice(0);
  }

  /** The whole match, which makes the steps so far needless. */
  takeSnapshot(): StoredMatch {
    this.#steps = [];
    return { save: this.model.save(), origin: this.hooks.origin() };
  }

  #advance(mostMs: number) {
    const time = now();
    const ms = Math.min(time - this.#reached, mostMs);
    this.#reached = time;
    if (ms <= 0 || this.model.wakeInMs() === null) return;
    this.model.advance(ms);
    // Refused moves pass time too, and must not pile up steps.
    const before = typeof this.#steps.at(-1) === 'number' ? (this.#steps.pop() as number) : 0;
    this.#steps.push(before + ms);
  }
}

type Result = NonNullable<ReturnType<DefinedModel['result']>>;

/** The detail of `game-over`. A replay shows every hand, so only the players get it. */
interface Results {
  readonly forPlayers: Result;
  readonly forSpectators: Result;
}
