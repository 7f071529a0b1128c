import type { AnyGame, Save } from '../../channels/protocol.js';
import type { Replay } from '../../channels/replay.js';
import type { ParsedIntent } from '../rules/intents.js';
import type { ModelOptions } from '../rules/options.js';
import type { Entrant } from '../rules/players.js';
import { createRandom } from '../rules/random.js';
import type { BeginGame, CompleteRules } from '../rules/rules.js';
import { openSave, writeSave } from '../rules/saves.js';
import { copyState } from './copy-state.js';
import { newHeader, readHistory, UNKNOWN_OPTIONS, type Header } from './header.js';
import {
  MoveLog,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  rulesVersion,
  UNWATCHED,
  type LogPosition,
  type Step,
} from './move-log.js';

/** A long wait passes in parts, so that the log stops about when the game's clock does. */
export const PART_MS = 1000;
/** Undoing plays the log again from the last checkpoint, so it never plays more than this. */
const CHECKPOINT_EVERY = { steps: 500, ms: 60_000 };
/** A longer recording is not stored beside its save, so that it cannot crowd the game out. */
const MAX_STORED_STEPS = 100_000;

/** A copy of the state, from which the log leads to the present one. */
interface Checkpoint {
  readonly state: unknown;
  readonly log: MoveLog;
  /** Whether the log goes back to the start of the game. */
  readonly isWhole: boolean;
  readonly at: LogPosition;
}

/** A moment of a match. */
export interface Bookmark {
  readonly checkpoint: Checkpoint;
  readonly at: LogPosition;
}

/** One game, from its deal to its result: what it began from, its log, and its state. */
export class Match<G extends AnyGame> implements Header {
  static setUp<G extends AnyGame>(rules: CompleteRules<G>, options: ModelOptions): Match<G> {
    const header = newHeader(options, !!options.daily);
    const state = rules.setup(options, createRandom(header.options.seed));
    return new this(rules, state, header, new MoveLog());
  }

  /** Throws on a bad save. A bad `history` is ignored: a game is worth having back without it. */
  static open<G extends AnyGame>(
    rules: CompleteRules<G>,
    save: Save<G>,
    history?: unknown,
  ): Match<G> {
    const { header, log } = readHistory(history, rules);
    return new this(rules, openSave(rules.save!, save), header, log);
  }

  readonly options: Header['options'];
  freshSeed: boolean;
  day: string | null;
  #checkpoint: Checkpoint;

  /** `log` leads from the start of the game to this state. Without it, there is no replay. */
  constructor(
    readonly rules: CompleteRules<G>,
    public state: unknown,
    header: Header,
    log: MoveLog | null,
  ) {
    ({ options: this.options, freshSeed: this.freshSeed, day: this.day } = header);
    this.#checkpoint = this.#checkpointOf(log);
  }

  /** The options without a seed that was drawn; null if the game's save did not tell them. */
  get givenOptions() {
    if (this.options === UNKNOWN_OPTIONS) return null;
    return { ...this.options, ...(this.freshSeed && { seed: null }) };
  }

  get log() {
    return this.#checkpoint.log;
  }

  /** By seat, for a game that was dealt with the option `players`. */
  get players() {
    const { players } = this.options;
    return (Array.isArray(players) ? players : []) as readonly Entrant[];
  }

  get isOver() {
    return !!this.rules.result(this.state);
  }

  get isUnfinished() {
    return !!this.rules.storage?.isUnfinished(this.state);
  }

  seats() {
    return this.rules.seats?.(this.state) ?? [];
  }

  botTurns() {
    return this.rules.bots?.turns?.(this.state) ?? [];
  }

  save() {
    return writeSave(this.rules.name, this.rules.save!, this.state);
  }

  /** What a save leaves out, as plain JSON to keep beside it. */
  history() {
    const isWanted = this.rules.save && !this.isSecret && this.log.length <= MAX_STORED_STEPS;
    return { replay: isWanted ? this.recording() : null, day: this.day };
  }

  /** Gives whether a view would differ, or a refusal. `begin` says if a new game has begun. */
  apply(intent: ParsedIntent, begin: BeginGame) {
    const { rules, state } = this;
    const isLogged = !this.isOver && !rules.replay?.omits?.(state, intent);
    const answer = rules.apply(state, intent, begin) ?? true;
    if (typeof answer === 'object') return answer;
    if (isLogged) this.log.add(intent);
    this.#stepped(!isLogged && answer);
    return answer;
  }

  /** Gives whether a view would differ. */
  advance(ms: number) {
    const { clock } = this.rules;
    let changed = false;
    if (!clock) return changed;
    do {
      const isLogged = clock.wakeInMs(this.state) !== null && !this.isOver;
      const part = isLogged && !this.log.isTooLong ? Math.min(ms, PART_MS) : ms;
      const differs = clock.advance(this.state, part) !== false;
      if (isLogged) this.log.wait(part);
      this.#stepped(!isLogged && differs);
      changed ||= differs;
      ms -= part;
    } while (ms > 0);
    return changed;
  }

  /** Gives whether a view would differ. */
  unwatched(continued: boolean) {
    if (!this.rules.unwatched) return false;
    const isLogged = !this.isOver;
    const changed = this.rules.unwatched(this.state, continued);
    // Logged even if no view would differ, since the state may.
    if (isLogged) this.log.add(continued ? { ...UNWATCHED, continued } : UNWATCHED);
    this.#stepped(!isLogged && changed);
    return changed;
  }

  /** Takes a state that the log does not lead to. With `isSameGame`, there is still a replay. */
  setState(state: unknown, isSameGame: boolean) {
    const { log, isWhole } = this.#checkpoint;
    this.state = state;
    this.#checkpoint = this.#checkpointOf(isWhole && isSameGame ? log : null);
  }

  bookmark(): Bookmark {
    return { checkpoint: this.#checkpoint, at: this.log.end };
  }

  /** What has happened since; null if the log cannot tell. */
  stepsSince({ checkpoint, at }: Bookmark): Step[] | null {
    return checkpoint === this.#checkpoint ? this.log.since(at) : null;
  }

  /** Goes back to a bookmark, whatever has become of the state. */
  rewind({ checkpoint, at }: Bookmark) {
    const { rules } = this;
    const state = copyState(checkpoint.state);
    checkpoint.log.cut(at);
    for (const step of checkpoint.log.since(checkpoint.at)) {
      if (typeof step === 'number') rules.clock!.advance(state, step);
      else if (step.type === UNWATCHED.type) rules.unwatched!(state, step.continued === true);
      // An intent that begins a game ends this log, so none here does.
      else rules.apply(state, rules.parseIntent(step), undefined as never);
    }
    this.#checkpoint = checkpoint;
    this.setState(state, true);
  }

  /** The game so far; null if it did not begin here, or has passed a limit of replays. */
  recording(): Replay<G> | null {
    const { rules, log, options, freshSeed } = this;
    if (!this.#checkpoint.isWhole || log.isTooLong) return null;
    return {
      format: REPLAY_FORMAT,
      version: REPLAY_VERSION,
      game: rules.name,
      rules: rulesVersion(rules),
      options: structuredClone(options),
      freshSeed,
      ...log.write(),
    };
  }

  /** Whether its options hold a secret of the page, so that nobody may have its recording. */
  get isSecret() {
    return !!this.rules.replay?.isSecret?.(this.options);
  }

  #stepped(isMissingFromLog: boolean) {
    const { log, at } = this.#checkpoint;
    const isFar =
      log.length - at.length >= CHECKPOINT_EVERY.steps ||
      log.totalMs - at.totalMs >= CHECKPOINT_EVERY.ms;
    if (isMissingFromLog || isFar) this.setState(this.state, !log.isTooLong);
  }

  /** A log that can never be a replay starts afresh at each checkpoint. */
  #checkpointOf(whole: MoveLog | null): Checkpoint {
    const log = whole ?? new MoveLog();
    return { state: copyState(this.state), log, isWhole: !!whole, at: log.end };
  }
}
