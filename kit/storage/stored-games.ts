import * as v from 'valibot';
import type { AnyGame } from '../../channels/protocol.js';
import type { Match } from '../match/match.js';
import type { DefinedModel } from '../rules/definition.js';
import type { GameStore } from './game-store.js';

/** Of the largest saves, this many take about a fifth of `localStorage`. */
const MAX_GAMES = 20;
/** How often a store that fails is asked for the stored game. */
const RESTORE_ATTEMPTS = 4;
/** The key of the list of stored games, the latest first. */
const INDEX = 'matches';
/** The field of a stored save that holds its history. Hardly a name that a game would use. */
const HISTORY = 'arcade:origin';
/** Begins the options' text of a daily game, so that no other is taken for one. */
const DAILY = 'daily:';

interface Entry {
  /** The save is stored under `match-` and this. */
  readonly id: string;
  /** New with every write, so that a model can tell whether another has moved the game on. */
  readonly mark: string;
  /** The options, as text, that dealt the game; and those of its last model. */
  readonly dealtWith: string;
  readonly playedOn: string;
}

/** The stored game that a model holds, as it was when the model last read or wrote it. */
interface Held {
  readonly entry: Entry;
  readonly match: object;
  readonly progress: unknown;
}

function parseIndex(value: unknown, damaged: () => void): Entry[] {
  const text = v.string();
  const schema = v.object({ id: text, mark: text, dealtWith: text, playedOn: text });
  const items = value as unknown[];
  // It throws if this is no list.
  const entries = items.filter((item) => v.is(schema, item));
  if (entries.length < items.length) damaged();
  return entries;
}

const uniqueText = () => crypto.getRandomValues(new Uint32Array(3)).join('');

/** Keeps one model's unfinished game among those in a store. */
export class StoredGames<G extends AnyGame> {
  readonly #store: GameStore;
  readonly #model: DefinedModel<G>;
  readonly #prefix: string;
  /** The model's options, as text. */
  readonly #playedOn: string;
  #attemptsLeft = RESTORE_ATTEMPTS;
  #held: Held | null = null;
  /** Used until the index lists it, so that failed writes do not leave a copy each. */
  #spareId?: string;
  /** The game that took the place of the oldest one. */
  #displacer?: Match<G>;
  /** Those that were last written, as JSON. */
  #preferences?: string;

  constructor(store: GameStore, model: DefinedModel<G>) {
    const { options } = model;
    this.#store = store;
    this.#model = model;
    this.#prefix = options?.daily ? DAILY : '';
    this.#playedOn =
      this.#prefix + ((options && this.#rules.describe?.(options)) ?? JSON.stringify(options));
  }

  get droppedOldest() {
    return this.#displacer === this.#match;
  }

  get holdsGame() {
    return this.#held?.match === this.#match;
  }

  get mustRestore() {
    return this.#attemptsLeft > 0 && this.#model.isFresh();
  }

  /** Hands a model that has not been played its preferences and its latest game. Writes nothing. */
  *restore() {
    if (!this.mustRestore) return;
    const model = this.#model;
    this.#attemptsLeft--;
    const applyPreferences = yield* this.#readPreferences();
    if (applyPreferences && model.isFresh()) model.edit(applyPreferences);
    for (const entry of yield* this.#readIndex()) {
      const match = this.#accepts(entry) ? yield* this.#readGame(entry) : null;
      if (!match?.isUnfinished || !model.isFresh()) continue;
      model.takeUp(match);
      this.#held = { entry, match, progress: this.#progress };
      break;
    }
    this.#attemptsLeft = 0;
  }

  /** Brings the store up to date with the model. */
  *flush() {
    yield* this.#writePreferences();
    if (this.#isUnsaved()) yield* this.#writeGame(yield* this.#readIndex());
  }

  get #rules() {
    return this.#model.rules.storage!;
  }

  get #match() {
    return this.#model.stored() ?? this.#model.match();
  }

  /** Differs once the game has moved on. Undefined for one that is not worth keeping. */
  get #progress() {
    const match = this.#match;
    if (!match.isUnfinished) return undefined;
    return this.#rules.progress?.(match.state) ?? JSON.stringify(match.save());
  }

  #accepts({ dealtWith, playedOn }: Entry) {
    return this.#rules.takesAny?.(this.#model.options!)
      ? playedOn.startsWith(DAILY) === !!this.#prefix
      : [dealtWith, playedOn].includes(this.#playedOn);
  }

  /** A game that has not moved on is not written, or an idle tab would undo another's play. */
  #isUnsaved() {
    const held = this.#held;
    return this.#progress !== held?.progress || (!!held && held.match !== this.#match);
  }

  *#readIndex() {
    return (yield* this.#store.read(INDEX, parseIndex)) ?? [];
  }

  #readGame({ id }: Entry) {
    return this.#store.read(`match-${id}`, (value) => {
      const { [HISTORY]: history, ...save } = value as Record<string, unknown>;
      return this.#model.open(save, history);
    });
  }

  *#writeGame(index: Entry[]) {
    const [store, held, match, progress] = [this.#store, this.#held, this.#match, this.#progress];
    // An entry with another mark was moved on elsewhere. It stays, and this game forks from it.
    const replaced = index.find(
      ({ id, mark }) => id === held?.entry.id && mark === held.entry.mark,
    );
    const sameGame = held?.match === match ? held.entry : undefined;
    const entry = progress === undefined ? null : this.#entryFor(match, sameGame, !!replaced);
    const entries = [...(entry ? [entry] : []), ...index.filter((other) => other !== replaced)];
    const dropped = entries.splice(MAX_GAMES);
    const obsolete = replaced && replaced.id !== entry?.id ? [replaced, ...dropped] : dropped;

    if (entry)
      yield* store.write(`match-${entry.id}`, { ...match.save(), [HISTORY]: match.history() });
    if (entry ?? replaced) yield* store.write(INDEX, entries);
    this.#held = entry && { entry, match, progress };
    this.#spareId = undefined;
    if (dropped.length) this.#displacer = match;
    for (const old of obsolete) {
      // Read first, so that a save that cannot be read is copied aside.
      yield* this.#readGame(old);
      yield* store.write(`match-${old.id}`, null);
    }
  }

  #entryFor({ state }: Match<G>, before: Entry | undefined, isListed: boolean): Entry {
    const ownText = this.#rules.describeGame?.(state);
    return {
      id: before && isListed ? before.id : (this.#spareId ??= uniqueText()),
      mark: uniqueText(),
      dealtWith: before?.dealtWith ?? (ownText ? this.#prefix + ownText : this.#playedOn),
      playedOn: this.#playedOn,
    };
  }

  *#readPreferences() {
    const [{ preferences }, { options }] = [this.#rules, this.#model];
    if (!preferences || !options) return null;
    const open = (value: unknown) => preferences.open(value, options);
    return yield* this.#store.read(preferences.key(options), open);
  }

  *#writePreferences() {
    const [{ preferences }, { options }] = [this.#rules, this.#model];
    if (!preferences || !options) return;
    const text = JSON.stringify(preferences.write(this.#model.match().state, options) ?? null);
    if (text === 'null' || text === this.#preferences) return;
    yield* this.#readPreferences();
    yield* this.#store.write(preferences.key(options), JSON.parse(text));
    this.#preferences = text;
  }
}
