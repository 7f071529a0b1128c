import type { StorageHooks } from '../../channels/model-hooks.js';
import type { GameName } from '../../channels/protocol.js';
import type { AnyRules } from './model.js';
import type { StorageRules } from './rules.js';
import { openSave, writeSave } from './saves.js';
import type { Session } from './session.js';

/** Lets the runtime store a model's unfinished game, and hand it one that was stored. */
export function storageHooks<G extends GameName, S>(
  rules: AnyRules<G, S>,
  session: Session<S>,
  options: object | null,
): StorageHooks | undefined {
  const storage = rules.storage as StorageRules<S, object> | undefined;
  if (!storage) return;
  const { memo } = storage;
  const playedOn = (options && storage.describe?.(options)) ?? JSON.stringify(options);
  const hasOwnMenu = Object.hasOwn(rules.intents, 'continue');

  return {
    resumesAtOnce: !!storage.takeUp,
    isFresh: () => session.fresh,
    gameNumber: () => (session.damaged ? null : session.gameNumber),
    canContinue: () => (hasOwnMenu ? storage.isUnfinished(session.state) : !!session.offered),
    accepts: (stored) =>
      !!storage.takesAny?.(options!) || [stored.dealtWith, stored.playedOn].includes(playedOn),

    unfinished() {
      const state = session.offered ?? session.state;
      if (!storage.isUnfinished(state)) return null;
      const save = () => writeSave(rules.name, rules.save, state);
      const progress = storage.progress?.(state) ?? JSON.stringify(save());
      return { dealtWith: storage.dealtWith?.(state) ?? playedOn, playedOn, progress, save };
    },

    open(save) {
      const stored = openSave(rules.name, rules.save, save);
      if (!storage.isUnfinished(stored)) return null;
      return () => {
        if (!storage.takeUp) return void (session.offered = stored);
        session.state = storage.takeUp(stored, session.state, options!);
        session.revision++;
      };
    },

    ...(memo &&
      options && {
        memo: {
          key: memo.key(options),
          current: () => memo.write(session.state, options),
          open(value) {
            const apply = memo.open(value, options);
            return () => {
              apply(session.state);
              session.revision++;
            };
          },
        },
      }),
  };
}
