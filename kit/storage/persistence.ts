import { today } from '../../channels/daily.js';
import type { Model } from '../../channels/model.js';
import type { AnyGame, DailyStatus, Status } from '../../channels/protocol.js';
import { asDefined, type DefinedModel } from '../rules/definition.js';
import { GameStore } from './game-store.js';
import { ScoreBook } from './scores.js';
import type { Store } from './store.js';
import { StoredGames } from './stored-games.js';
import { Streak } from './streak.js';

/** While a game's clock runs it changes every frame, and is stored no more often than this. */
const CHECKPOINT_MS = 5000;

const byModel = new WeakMap<object, unknown>();

/** A model's scores and stored game. They outlast a connection, as a moved element makes a new one. */
export class Persistence<G extends AnyGame> {
  static of<G extends AnyGame>(model: Model<G>) {
    if (!byModel.has(model)) byModel.set(model, new Persistence(model));
    return byModel.get(model) as Persistence<G>;
  }

  readonly #game: G;
  /** A model that was written by hand has scores, and no stored game. */
  readonly #model?: DefinedModel<G>;
  readonly #scores = new ScoreBook();
  readonly #streak = new Streak();
  readonly #listeners = new Set<() => void>();
  #store?: GameStore;
  #games?: StoredGames<G>;
  #played = false;
  #storedAt = -Infinity;
  #seen?: { scoreKey: string; over: boolean; scoring: boolean };

  private constructor(model: Model<G>) {
    this.#game = model.game;
    this.#model = asDefined(model);
  }

  /**
   * Until `close`, calls `changed` whenever the store has answered. Calls `ready` once the first
   * state is known: after any stored game that would be in it.
   */
  open(store: Store | undefined, changed: () => void, ready: () => void) {
    const model = this.#model;
    if (store !== this.#store?.store) {
      this.#store = store && new GameStore(store, this.#game, () => this.#storeAnswered());
      this.#games = this.#store && model?.rules.storage && new StoredGames(this.#store, model);
    }
    this.#listeners.add(changed);
    this.#restore();
    this.refreshScores();
    if (this.#games && model!.rules.storage!.takeUp) this.#store!.whenDone(ready);
    else ready();
  }

  close(changed: () => void) {
    this.#listeners.delete(changed);
  }

  /** Nothing is written before a person plays. */
  personPlayed() {
    this.#played = true;
  }

  gameChanged(over: boolean, clockRuns: boolean) {
    const [model, day] = [this.#model, this.#day];
    const scoreKey = (model?.scoreKey() ?? '') + (day ? `:${day}` : '');
    const score = model?.rules.score?.(model.match().state) ?? null;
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
    if (!clockRuns || stopped || performance.now() - this.#storedAt >= CHECKPOINT_MS) this.flush();
  }

  gameOver(score: number) {
    const day = this.#day;
    // A person played it before the reload, though a bot or the clock has ended it.
    this.#played ||= !!this.#games?.holdsGame;
    this.#scores.finish(score);
    if (day) this.#streak.finish(day);
    this.flush();
  }

  /** Reads the scores again, since another tab may have raised them. */
  refreshScores() {
    const store = this.#store;
    const key = this.#seen?.scoreKey;
    if (key !== undefined) store?.schedule(`read ${key}`, this.#scores.read(store, key));
    if (this.#day) store?.schedule('read streak', this.#streak.read(store));
  }

  /** Stores whatever is not stored yet. */
  flush() {
    const [store, games] = [this.#store, this.#games];
    if (!store || !this.#played) return;
    this.#storedAt = performance.now();
    if (games) store.schedule('flush', games.flush());
    if (this.#streak.unsaved) store.schedule('write streak', this.#streak.write(store));
    for (const key of [...this.#scores.unsaved]) {
      store.schedule(`write ${key}`, this.#scores.write(store, key));
    }
  }

  status(): Omit<Status, 'protocol' | 'connected'> {
    const failure = this.#store?.failure;
    const [day, unfinished] = [this.#day, this.#unfinished];
    return {
      ...this.#scores.status(),
      canContinue: !!unfinished,
      saving: !!this.#store && !failure,
      ...(this.#games?.droppedOldest && { droppedOldest: true }),
      ...(day && { daily: this.#dailyStatus(day, unfinished?.day) }),
      error: failure ? { code: 'storage-unavailable', message: failure } : null,
    };
  }

  get #day() {
    return this.#model?.match().day;
  }

  /** The game that `continue` would play. One with a menu of its own keeps that in its state. */
  get #unfinished() {
    const model = this.#model;
    if (!model?.rules.intents.continue) return model?.stored();
    return model.match().isUnfinished ? model.match() : null;
  }

  #dailyStatus(day: string, unfinished?: string | null): DailyStatus {
    const now = today();
    return {
      day,
      streak: this.#streak.lengthOn(day),
      ...(now !== day && { today: now }),
      ...(unfinished && unfinished !== now && { unfinished }),
    };
  }

  #restore() {
    if (this.#games?.mustRestore) this.#store!.schedule('restore', this.#games.restore());
  }

  #storeAnswered() {
    this.#restore();
    for (const listener of this.#listeners) listener();
  }
}
