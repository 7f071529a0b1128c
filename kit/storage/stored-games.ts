import * as v from 'valibot';
import type { AnyGame } from '../../channels/protocol.js';
import type { Match } from '../match/match.js';
import { originOf } from '../match/snapshot.js';
import type { DefinedModel } from '../rules/definition.js';
import type { GameStore } from './game-store.js';
import { andThen, inOrder, type MaybePromise } from './maybe-async.js';

/** Of the largest saves, this many take about a fifth of `localStorage`. */
const MAX_GAMES = 20;
/** The key of the list of stored games, the latest first. */
const INDEX = 'matches';
/** The field of a stored save that holds its recording. Hardly a name that a game would use. */
const ORIGIN = 'arcade:origin';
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
  const items = v.parse(v.array(v.unknown()), value);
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
  #held: Held | null = null;
  /** Used until the index lists it, so that failed writes do not leave a copy each. */
  #spareId?: string;
  /** The game that took the place of the oldest one. */
  #displacer?: Match<G>;
  #memoText?: string;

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

  /** Hands a model that has not been played its memo and its latest game. Writes nothing. */
  recall() {
    if (!this.#model.isFresh()) return;
    return inOrder(
      () => this.#recallMemo(),
      () =>
        andThen(this.#readIndex(), (index) =>
          this.#takeUpFirst(index.filter((entry) => this.#accepts(entry))),
        ),
    );
  }

  /** Brings the store up to date with the model. */
  keep() {
    return inOrder(
      () => this.#keepMemo(),
      () => this.#hasNews() && andThen(this.#readIndex(), (index) => this.#keepGame(index)),
    );
  }

  #readIndex() {
    return andThen(this.#store.read(INDEX, parseIndex), (index) => index ?? []);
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
    return this.#rules.progress?.(match.state) ?? JSON.stringify(this.#model.rules.saveOf(match));
  }

  #accepts({ dealtWith, playedOn }: Entry) {
    return this.#rules.takesAny?.(this.#model.options!)
      ? playedOn.startsWith(DAILY) === !!this.#prefix
      : [dealtWith, playedOn].includes(this.#playedOn);
  }

  #readGame({ id }: Entry) {
    return this.#store.read(`match-${id}`, (value) => {
      const { [ORIGIN]: origin, ...save } = value as Record<string, unknown>;
      return this.#model.open(save, origin);
    });
  }

  #takeUpFirst([entry, ...older]: Entry[]): MaybePromise<void> {
    if (!entry) return;
    return andThen(this.#readGame(entry), (match) => {
      if (!match?.isUnfinished) return this.#takeUpFirst(older);
      if (!this.#model.isFresh()) return;
      this.#model.takeUp(match);
      this.#held = { entry, match, progress: this.#progress };
    });
  }

  /** A game that has not moved on is not written, or an idle tab would undo another's play. */
  #hasNews() {
    const [held, progress] = [this.#held, this.#progress];
    if (!held) return progress !== undefined;
    return held.match !== this.#match || held.progress !== progress;
  }

  #keepGame(index: Entry[]) {
    const [held, match, progress] = [this.#held, this.#match, this.#progress];
    // An entry with another mark was moved on elsewhere. It stays, and this game forks from it.
    const replaced = index.find(
      ({ id, mark }) => id === held?.entry.id && mark === held.entry.mark,
    );
    const sameGame = held?.match === match ? held.entry : undefined;
    const entry = progress === undefined ? null : this.#entryFor(match, sameGame, !!replaced);
    const entries = [...(entry ? [entry] : []), ...index.filter((other) => other !== replaced)];
    const dropped = entries.splice(MAX_GAMES);
    const obsolete = replaced && replaced.id !== entry?.id ? [replaced, ...dropped] : dropped;
    const save = entry && { ...this.#model.rules.saveOf(match), [ORIGIN]: originOf(match) };

    return inOrder(
      () => entry && this.#store.write(`match-${entry.id}`, save),
      () => (entry ?? replaced) && this.#store.write(INDEX, entries),
      () => {
        this.#held = entry && { entry, match, progress };
        this.#spareId = undefined;
        if (dropped.length) this.#displacer = match;
      },
      ...obsolete.map((old) => () => this.#remove(old)),
    );
  }

  #entryFor({ state }: Match<G>, before: Entry | undefined, isListed: boolean): Entry {
    const dealtWith = this.#rules.dealtWith?.(state);
    return {
      id: before && isListed ? before.id : (this.#spareId ??= uniqueText()),
      mark: uniqueText(),
      dealtWith: before?.dealtWith ?? (dealtWith ? this.#prefix + dealtWith : this.#playedOn),
      playedOn: this.#playedOn,
    };
  }

  /** Reads first, so that a save that cannot be read is copied aside. */
  #remove(entry: Entry) {
    return andThen(this.#readGame(entry), () => this.#store.write(`match-${entry.id}`, null));
  }

  #readMemo() {
    const [{ memo }, { options }] = [this.#rules, this.#model];
    if (!memo || !options) return null;
    return this.#store.read(memo.key(options), (value) => memo.open(value, options));
  }

  #recallMemo() {
    const model = this.#model;
    return andThen(this.#readMemo(), (apply) => apply && model.isFresh() && model.edit(apply));
  }

  #keepMemo() {
    const [{ memo }, { options }] = [this.#rules, this.#model];
    if (!memo || !options) return;
    const text = JSON.stringify(memo.write(this.#model.match().state, options) ?? null);
    if (text === 'null' || text === this.#memoText) return;
    return inOrder(
      () => this.#readMemo(),
      () => this.#store.write(memo.key(options), JSON.parse(text)),
      () => (this.#memoText = text),
    );
  }
}
