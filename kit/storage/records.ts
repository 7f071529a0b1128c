import type { Model } from '../../channels/model.js';
import type { GameName, Status } from '../../channels/protocol.js';
import { GameStore } from './game-store.js';
import { andThen } from './maybe-async.js';
import { ScoreBook } from './scores.js';
import type { Store } from './store.js';
import { StoredGames } from './stored-games.js';
import { Streak } from './streak.js';

/** While a game's clock runs it changes every frame, and is stored no more often than this. */
const CHECKPOINT_MS = 5000;
/** How often a store that fails is asked for the stored game. */
const RECALL_ATTEMPTS = 4;

const recordsByModel = new WeakMap<object, unknown>();

/** A model's scores and stored game. They outlast a connection, as a moved element makes a new one. */
export class Records<G extends GameName> {
  static of<G extends GameName>(model: Model<G>) {
    if (!recordsByModel.has(model)) recordsByModel.set(model, new Records(model));
    return recordsByModel.get(model) as Records<G>;
  }

  readonly #model: Model<G>;
  readonly #scores = new ScoreBook();
  readonly #streak = new Streak();
  readonly #listeners = new Set<() => void>();
  #store?: GameStore;
  #games?: StoredGames;
  #recallsLeft = RECALL_ATTEMPTS;
  #played = false;
  #storedAt = -Infinity;
  #seen?: { scoreKey: string; over: boolean; scoring: boolean };

  private constructor(model: Model<G>) {
    this.#model = model;
  }

  /** Until `close`, calls `changed` whenever the store has answered. */
  open(store: Store | undefined, changed: () => void) {
    const { game, hooks } = this.#model;
    if (store !== this.#store?.store) {
      this.#store = store && new GameStore(store, game, () => this.#storeAnswered());
      this.#games = this.#store && hooks?.storage && new StoredGames(this.#store, hooks.storage);
    }
    this.#listeners.add(changed);
    this.#recall();
    this.refreshScores();
  }

  close(changed: () => void) {
    this.#listeners.delete(changed);
  }

  /** Calls back once the first state is known: after any stored game that would be in it. */
  whenReady(callback: () => void) {
    const waits = this.#games && this.#model.hooks?.storage?.resumesAtOnce;
    if (waits) this.#store!.whenDone(callback);
    else callback();
  }

  /** Nothing is written before a person plays. */
  personPlayed() {
    this.#played = true;
  }

  gameChanged(over: boolean, clockRuns: boolean) {
    const { hooks } = this.#model;
    const day = hooks?.day();
    const scoreKey = (hooks?.scoreKey() ?? '') + (day ? `:${day}` : '');
    const score = hooks?.score() ?? null;
    const before = this.#seen;
    this.#seen = { scoreKey, over, scoring: score !== null };
    if (
      scoreKey !== before?.scoreKey ||
      (before.over && !over) ||
      (score !== null && !before.scoring)
    ) {
      this.#scores.beginGame(scoreKey);
      this.refreshScores();
    }
    if (score !== null) this.#scores.reach(score);
    const stopped = before?.scoring && score === null;
    if (!clockRuns || stopped || performance.now() - this.#storedAt >= CHECKPOINT_MS) this.keep();
  }

  gameOver(score: number) {
    const day = this.#model.hooks?.day();
    this.#scores.finish(score);
    if (day) this.#streak.finish(day);
    this.keep();
  }

  /** Reads the scores again, since another tab may have raised them. */
  refreshScores() {
    const store = this.#store;
    const key = this.#seen?.scoreKey;
    if (key !== undefined) store?.schedule(`read ${key}`, () => this.#scores.read(store, key));
    if (this.#model.hooks?.day()) store?.schedule('read streak', () => this.#streak.read(store));
  }

  /** Stores whatever is not stored yet. */
  keep() {
    const [store, games] = [this.#store, this.#games];
    if (!store || !this.#played) return;
    this.#storedAt = performance.now();
    if (games) store.schedule('keep', () => games.keep());
    if (this.#streak.unsaved) store.schedule('write streak', () => this.#streak.write(store));
    for (const key of [...this.#scores.unsaved]) {
      store.schedule(`write ${key}`, () => this.#scores.write(store, key));
    }
  }

  status(): Omit<Status, 'protocol' | 'connected'> {
    const failure = this.#store?.failure;
    const day = this.#model.hooks?.day();
    return {
      ...this.#scores.status(),
      canContinue: this.#model.hooks?.storage?.canContinue() ?? false,
      saving: !!this.#store && !failure,
      ...(this.#games?.droppedOldest && { droppedOldest: true }),
      ...(day && { daily: { day, streak: this.#streak.lengthOn(day) } }),
      error: failure ? { code: 'storage-unavailable', message: failure } : null,
    };
  }

  #recall() {
    const games = this.#games;
    if (!games || !this.#recallsLeft) return;
    this.#store!.schedule('recall', () => {
      if (!this.#recallsLeft) return;
      this.#recallsLeft--;
      return andThen(games.recall(), () => (this.#recallsLeft = 0));
    });
  }

  #storeAnswered() {
    this.#recall();
    for (const listener of this.#listeners) listener();
  }
}
