import * as v from 'valibot';
import type { StorageHooks, UnfinishedGame } from '../../channels/model-hooks.js';
import type { GameStore } from './game-store.js';
import { andThen, inOrder, type MaybePromise } from './maybe-async.js';

/** Of the largest saves, this many take about a fifth of `localStorage`. */
const MAX_GAMES = 20;
/** The key of the list of stored games, the latest first. */
const INDEX = 'matches';

interface Entry {
  /** The save is stored under `match-` and this. */
  readonly id: string;
  /** New with every write, so that a model can tell whether another has moved the game on. */
  readonly mark: string;
  readonly dealtWith: string;
  readonly playedOn: string;
}

/** The stored game that a model holds, as it was when the model last read or wrote it. */
interface Held {
  readonly entry: Entry;
  readonly gameNumber: number | null;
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
export class StoredGames {
  readonly #store: GameStore;
  readonly #model: StorageHooks;
  #held: Held | null = null;
  /** Used until the index lists it, so that failed writes do not leave a copy each. */
  #spareId?: string;
  /** The game that took the place of the oldest one. */
  #displacer?: number | null;
  #memoText?: string;

  constructor(store: GameStore, model: StorageHooks) {
    this.#store = store;
    this.#model = model;
  }

  get droppedOldest() {
    return this.#displacer === this.#model.gameNumber();
  }

  /** Hands a model that has not been played its memo and its latest game. Writes nothing. */
  recall() {
    if (!this.#model.isFresh()) return;
    return inOrder(
      () => this.#recallMemo(),
      () =>
        andThen(this.#readIndex(), (index) =>
          this.#takeUpFirst(index.filter((entry) => this.#model.accepts(entry))),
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

  #readGame({ id }: Entry) {
    return this.#store.read(`match-${id}`, (save) => this.#model.open(save));
  }

  #takeUpFirst([entry, ...older]: Entry[]): MaybePromise<void> {
    if (!entry) return;
    return andThen(this.#readGame(entry), (takeUp) => {
      if (!takeUp) return this.#takeUpFirst(older);
      if (!this.#model.isFresh()) return;
      takeUp();
      const gameNumber = this.#model.gameNumber();
      this.#held = { entry, gameNumber, progress: this.#model.unfinished()?.progress };
    });
  }

  /** A game that has not moved on is not written, or an idle tab would undo another's play. */
  #hasNews() {
    const gameNumber = this.#model.gameNumber();
    if (gameNumber === null) return false;
    const game = this.#model.unfinished();
    const held = this.#held;
    if (!game || !held) return !!(game ?? held);
    return held.gameNumber !== gameNumber || held.progress !== game.progress;
  }

  #keepGame(index: Entry[]) {
    const gameNumber = this.#model.gameNumber();
    if (gameNumber === null) return;
    const game = this.#model.unfinished();
    const held = this.#held;
    // An entry with another mark was moved on elsewhere. It stays, and this game forks from it.
    const replaced = index.find(
      ({ id, mark }) => id === held?.entry.id && mark === held.entry.mark,
    );
    const sameGame = held?.gameNumber === gameNumber ? held.entry : undefined;
    const entry = game && this.#entryFor(game, sameGame, !!replaced);
    const entries = [...(entry ? [entry] : []), ...index.filter((other) => other !== replaced)];
    const dropped = entries.splice(MAX_GAMES);
    const obsolete = replaced && replaced.id !== entry?.id ? [replaced, ...dropped] : dropped;
    const save = game?.save();

    return inOrder(
      () => entry && this.#store.write(`match-${entry.id}`, save),
      () => (entry ?? replaced) && this.#store.write(INDEX, entries),
      () => {
        this.#held = entry && { entry, gameNumber, progress: game.progress };
        this.#spareId = undefined;
        if (dropped.length) this.#displacer = gameNumber;
      },
      ...obsolete.map((old) => () => this.#remove(old)),
    );
  }

  #entryFor(game: UnfinishedGame, before: Entry | undefined, isListed: boolean): Entry {
    return {
      id: before && isListed ? before.id : (this.#spareId ??= uniqueText()),
      mark: uniqueText(),
      dealtWith: before?.dealtWith ?? game.dealtWith,
      playedOn: game.playedOn,
    };
  }

  /** Reads first, so that a save that cannot be read is copied aside. */
  #remove(entry: Entry) {
    return andThen(this.#readGame(entry), () => this.#store.write(`match-${entry.id}`, null));
  }

  #readMemo() {
    const { memo } = this.#model;
    return memo ? this.#store.read(memo.key, (value) => memo.open(value)) : null;
  }

  #recallMemo() {
    return andThen(this.#readMemo(), (apply) => this.#model.isFresh() && apply?.());
  }

  #keepMemo() {
    const { memo } = this.#model;
    const text = JSON.stringify(memo?.current() ?? null);
    if (text === 'null' || text === this.#memoText) return;
    return inOrder(
      () => this.#readMemo(),
      () => this.#store.write(memo!.key, JSON.parse(text)),
      () => (this.#memoText = text),
    );
  }
}
