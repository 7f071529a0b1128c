import * as v from 'valibot';
import { parseSave, type StorageRules } from '../../kit/rules.js';
import { nextEventId } from './match.js';
import { planOf, type Options } from './options.js';
import { setupSchema } from './save.js';
import { putOnTable, unfinishedMatch, type Session } from './session.js';

/** The last set-up, and the model's own, whose place it takes on the menu. */
const lastSetupSchema = v.object({ insteadOf: v.string(), setup: setupSchema });

const ownSetup = (options: Options) => JSON.stringify(planOf(options).setup);

/** A model with players resumes its own match. One on the menu offers the latest of any. */
export const storage: StorageRules<Session, Options> = {
  isUnfinished: (session) => !!unfinishedMatch(session),
  describe: (options) => planOf(options).text,
  describeGame: ({ match }) => match!.plan?.text ?? 'null',
  progress: ({ match }) => nextEventId(match!),
  takesAny: (options) => !planOf(options).seated,
  takeUp({ match }, session) {
    if (session.onMenu) session.match = match;
    else putOnTable(session, match!);
    return session;
  },
  preferences: {
    key: () => 'setup',
    write: ({ match }, options) =>
      match?.plan && !planOf(options).seated
        ? { insteadOf: ownSetup(options), setup: match.setup }
        : null,
    open(value, options) {
      const { insteadOf, setup } = parseSave(lastSetupSchema, value);
      return (session) => {
        // A page that has changed its options means the new ones.
        if (session.onMenu && insteadOf === ownSetup(options)) session.setup = setup;
      };
    },
  },
};
