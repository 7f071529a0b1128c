import type { Errand, Shelf } from '../channels/hosting.js';
import type { Model } from '../channels/model.js';
import type { GameName, Status } from '../channels/protocol.js';
import { ScoreBook } from './scores.js';
import { Stockroom, type Store } from './store.js';

/** What must outlive a connection, since an element that is moved connects its model again. */
interface Memory {
  readonly scores: ScoreBook;
  stockroom?: Stockroom;
  store?: Store;
  recalled?: boolean;
  played?: boolean;
}

const memories = new WeakMap<object, Memory>();

/** A model's scores and stored match. `changed` is called when the store has answered. */
export function openRecords<G extends GameName>(
  model: Model<G>,
  store: Store | undefined,
  changed: () => void,
) {
  const { game, hosting } = model;
  const match = hosting?.match;
  const memory = memories.get(model) ?? { scores: new ScoreBook() };
  memories.set(model, memory);
  if (store !== memory.store) {
    memory.store = store;
    memory.stockroom = store && new Stockroom(store, game);
  }
  const { scores, stockroom } = memory;
  let scoreKey = '';
  let scoresRecalled = false;

  const runErrand = (errand: (shelf: Shelf) => Errand, done = changed) =>
    stockroom?.run(errand(stockroom), done);

  return {
    /** Calls `ready` once a stored match, if there is one to take up, is on the table. */
    recallMatch(ready: () => void) {
      if (!match || !stockroom) return ready();
      runErrand(function* (shelf) {
        if (memory.recalled) return;
        memory.recalled = true;
        yield* match.recall(shelf);
      }, ready);
    },

    /** Nothing is written before a person plays. */
    personPlayed() {
      memory.played = true;
    },

    gameChanged() {
      const key = hosting?.scoreKey() ?? '';
      if (!scoresRecalled || key !== scoreKey) runErrand((shelf) => scores.recall(key, shelf));
      scoreKey = key;
      scoresRecalled = true;
      if (match && memory.played) runErrand((shelf) => match.keep(shelf));
    },

    gameOver(score: number) {
      scores.enter(scoreKey, score);
      if (memory.played) runErrand((shelf) => scores.keep(scoreKey, shelf));
    },

    status(): Omit<Status, 'protocol' | 'connected'> {
      const failure = stockroom?.failure;
      return {
        last: null,
        best: null,
        ...scores.get(scoreKey),
        canContinue: match?.canContinue() ?? false,
        saving: !!stockroom && !failure,
        error: failure ? { code: 'storage-unavailable', message: failure } : null,
      };
    },
  };
}
