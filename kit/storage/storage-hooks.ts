import type { StorageHooks } from '../../channels/model-hooks.js';
import type { GameName } from '../../channels/protocol.js';
import { readOrigin, writeOrigin } from '../match/origin.js';
import type { AnyRules, StorageRules } from '../rules/rules.js';
import { openSave, writeSave } from '../rules/saves.js';
import type { Session } from '../match/session.js';

/** The field of a stored save that holds its recording. Hardly a name that a game would use. */
const ORIGIN = 'arcade:origin';
/** Begins the options' text of a daily game, so that no other is taken for one. */
const DAILY = 'daily:';

/** Lets the runtime store a model's unfinished game, and hand it one that was stored. */
export function storageHooks<G extends GameName, S>(
  rules: AnyRules<G, S>,
  session: Session<S>,
  options: { daily?: true } | null,
): StorageHooks | undefined {
  const storage: StorageRules<S, object> | undefined = rules.storage;
  if (!storage) return;
  const { memo } = storage;
  const prefix = options?.daily ? DAILY : '';
  const playedOn = prefix + ((options && storage.describe?.(options)) ?? JSON.stringify(options));
  const hasOwnMenu = Object.hasOwn(rules.intents, 'continue');

  return {
    resumesAtOnce: !!storage.takeUp,
    isFresh: () => session.fresh,
    gameNumber: () => (session.damaged ? null : session.gameNumber),
    canContinue: () => (hasOwnMenu ? storage.isUnfinished(session.state) : !!session.offered),
    accepts: (stored) =>
      storage.takesAny?.(options!)
        ? stored.playedOn.startsWith(DAILY) === !!prefix
        : [stored.dealtWith, stored.playedOn].includes(playedOn),

    unfinished() {
      const run = session.offered ?? session;
      const { state } = run;
      if (!storage.isUnfinished(state)) return null;
      const save = () => writeSave(rules.name, rules.save, state);
      const progress = storage.progress?.(state) ?? JSON.stringify(save());
      return {
        dealtWith: storage.dealtWith ? prefix + storage.dealtWith(state) : playedOn,
        playedOn,
        progress,
        save: () => ({ ...save(), [ORIGIN]: writeOrigin(run) }),
      };
    },

    open(value) {
      const { [ORIGIN]: kept, ...save } = value as Record<string, unknown>;
      const stored = openSave(rules.name, rules.save, save);
      if (!storage.isUnfinished(stored)) return null;
      return () => {
        const origin = readOrigin(rules, kept);
        if (!storage.takeUp) return void (session.offered = { state: stored, ...origin });
        Object.assign(session, origin, { state: storage.takeUp(stored, session.state, options!) });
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
              // The state is no longer the one that the options make.
              session.recording = null;
              session.revision++;
            };
          },
        },
      }),
  };
}
