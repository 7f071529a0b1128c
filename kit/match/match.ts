import type { AnyGame } from '../../channels/protocol.js';
import type { Replay } from '../../channels/replay.js';
import type { ParsedIntent } from '../rules/intents.js';
import type { ModelOptions } from '../rules/options.js';
import type { Entrant } from '../rules/players.js';
import { createRandom } from '../rules/random.js';
import type { BeginGame, CompleteRules } from '../rules/rules.js';
import { openSave, readEnvelope, versionOf, writeSave } from '../rules/saves.js';
import { copyState } from './copy-state.js';
import { newHeader, readHistory, UNKNOWN_OPTIONS, type Header } from './header.js';
import {
  MoveLog,
  REPLAY_FORMAT,
  REPLAY_VERSION,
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
  readonly at: LogPosition;
}

const checkpointOf = (state: unknown, log: MoveLog) => ({
  state: copyState(state),
  log,
  at: log.end,
});

/**
 * How large a save may be. One that is a recording may be as large as a replay. One that comes with
 * its history was stored by the kit, which must open all that it has written.
 */
export const limitMb = ({ save }: { save?: unknown }, history: unknown) =>
  history ? Infinity : save ? 1 : 16;

/** For a save that the kit has just made itself, and needs no replay of. */
export const NO_HISTORY = {};

/** A moment of a match. */
export interface Bookmark {
  readonly checkpoint: Checkpoint;
  readonly at: LogPosition;
}

/** One game, from its deal to its result: what it began from, its log, and its state. */
export class Match<G extends AnyGame> implements Header {
  static setUp<G extends AnyGame>(rules: CompleteRules<G>, options: ModelOptions): Match<G> {
    const header = newHeader(options, !!options.daily);
    const state = rules.setup(copyState(options), createRandom(header.options.seed));
    return new this(rules, state, header, new MoveLog());
  }

  /** Checks a save, with the `history` that was kept beside it. Throws an error that names the cause. */
  static open<G extends AnyGame>(
    rules: CompleteRules<G>,
    input: unknown,
    history?: unknown,
  ): Match<G> {
    const state = openSave(rules.save!, readEnvelope(input, [rules.name], limitMb(rules, history)));
    const { header, log } = readHistory(history, rules);
    return new this(rules, state, header, log);
  }

  readonly options: Header['options'];
  freshSeed: boolean;
  day: string | null;
  #checkpoint: Checkpoint;
  #hasChangedSinceEnd = false;

  /** `log` leads to this state. */
  constructor(
    readonly rules: CompleteRules<G>,
    public state: unknown,
    header: Header,
    log: MoveLog,
  ) {
    ({ options: this.options, freshSeed: this.freshSeed, day: this.day } = header);
    this.#checkpoint = checkpointOf(state, log);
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

  get clock() {
    return this.rules.clock;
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

  /** Before an intent: gives the way to take back what the rules change, should they refuse it. */
  guard?(intent: ParsedIntent): () => void;

  /** Gives whether a view would differ, or a refusal. `begin` says if a new game has begun. */
  apply(intent: ParsedIntent, begin: BeginGame) {
    const wasOver = this.isOver;
    const isOmitted = this.rules.replay?.omits?.(this.state, intent);
    // After the end, only what takes the end back is part of the game.
    return this.#take(intent, () => !isOmitted && !(wasOver && this.isOver), begin);
  }

  /** Gives whether a view would differ. */
  advance(ms: number) {
    let changed = false;
    do {
      const { clock } = this;
      if (!clock) break;
      const isLogged = clock.wakeInMs(this.state) !== null && !this.isOver;
      const part = isLogged && !this.log.isTooLong ? Math.min(ms, PART_MS) : ms;
      if (this.#take(part, () => isLogged)) changed = true;
      ms -= part;
    } while (ms > 0);
    return changed;
  }

  /** Gives whether a view would differ. It is logged even if none would, since the state may. */
  unwatched(continued: boolean) {
    const step = continued ? { ...UNWATCHED, continued } : UNWATCHED;
    const isLogged = !this.isOver;
    return !!this.rules.unwatched && !!this.#take(step, () => isLogged);
  }

  /** Takes a state that the log does not lead to. With `isSameGame`, there is still a replay. */
  setState(state: unknown, isSameGame: boolean) {
    // A log that can never be a replay starts afresh at each checkpoint.
    const log = isSameGame && this.log.isWhole ? this.log : new MoveLog(false);
    this.state = state;
    this.#checkpoint = checkpointOf(state, log);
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
    this.#checkpoint = checkpoint;
    this.state = copyState(checkpoint.state);
    this.log.cut(at);
    for (const step of this.log.since(checkpoint.at)) {
      const isIntent = typeof step === 'object' && step.type !== UNWATCHED.type;
      this.#play(isIntent ? this.rules.parseIntent(step) : step);
    }
    this.setState(this.state, true);
  }

  /** The game so far; null if it did not begin here, or has passed a limit of replays. */
  recording(): Replay<G> | null {
    const { rules, log, options, freshSeed } = this;
    if (!log.isWhole || log.isTooLong) return null;
    return {
      format: REPLAY_FORMAT,
      version: REPLAY_VERSION,
      game: rules.name,
      rules: versionOf(rules.replay),
      options: structuredClone(options),
      freshSeed,
      ...log.write(),
    };
  }

  /** Whether its options hold a secret of the page, so that nobody may have its recording. */
  get isSecret() {
    return !!this.rules.replay?.isSecret?.(this.options);
  }

  protected applyRules(intent: ParsedIntent, begin: BeginGame) {
    return this.rules.apply(this.state, intent, begin);
  }

  /** An intent that begins a game ends this log, so one that is played again needs no `begin`. */
  #play(step: Step, begin?: BeginGame) {
    const { rules, state } = this;
    if (typeof step === 'number') return rules.clock!.advance(state, step) !== false;
    if (step.type === UNWATCHED.type) return rules.unwatched!(state, step.continued === true);
    const answer = this.applyRules(step, begin!);
    return answer && typeof answer === 'object' ? answer : answer !== false;
  }

  /** Plays a step, and sees to it that the checkpoint and the log lead to the new state. */
  #take(step: Step, belongsInLog: () => boolean, begin?: BeginGame) {
    const answer = this.#play(step, begin);
    if (typeof answer === 'object') return answer;
    const { log, at } = this.#checkpoint;
    const isLogged = belongsInLog();
    if (isLogged) log.add(step);
    const isFar =
      log.length - at.length >= CHECKPOINT_EVERY.steps ||
      log.totalMs - at.totalMs >= CHECKPOINT_EVERY.ms;
    if (answer && !isLogged && this.isOver) this.#hasChangedSinceEnd = true;
    // If the end is then taken back, the log no longer leads to the game.
    if (isLogged && this.#hasChangedSinceEnd && log.isWhole) this.setState(this.state, false);
    else if (isFar || (answer && !isLogged)) this.setState(this.state, !log.isTooLong);
    return answer;
  }
}
