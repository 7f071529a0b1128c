import type { Errand, MatchKeeping, Shelf } from '../../channels/hosting.js';
import type { Cell } from '../shared/model.js';
import { fields, listOf, text, type Parser } from '../shared/parsers.js';
import { createRandom } from '../shared/random.js';
import { makeSave, parseFields, readSave } from '../shared/saves.js';
import { nextEventId, type Match } from './match.js';
import type { Plan } from './options.js';
import { openSession, saveSession, setupSchema } from './save.js';
import { putOnTable, unfinishedMatch, type Session } from './session.js';

const MAX_MATCHES = 8;
const INDEX = 'matches';
const LAST_SETUP = 'setup';

/** The stored matches, the latest first. */
const indexSchema = listOf(
  fields({
    /** The match is stored under `match-` and this. */
    id: text,
    /** New with every write, so that a model can tell whether another has moved the match on. */
    mark: text,
    /** The options that dealt the match, and those of the model that last played it. */
    dealtWith: text,
    playedOn: text,
  }),
);

const lastSetupSchema = fields({ insteadOf: text, setup: setupSchema });

type Entry = ReturnType<typeof indexSchema>[number];

/** A stored match that a model holds, as it was when the model last read or wrote it. */
interface Claim {
  readonly match: Match;
  readonly entry: Entry;
  readonly progress: number;
  /** Until this model has written it, it may be the live game of another tab. */
  readonly written: boolean;
}

const uniqueText = () => Object.values(createRandom(null)).join('');

const read = <T>(shelf: Shelf, key: string, schema: Parser<T>) =>
  shelf.read(key, (value) => parseFields(schema, value));

const readMatch = (shelf: Shelf, { id }: Entry) =>
  shelf.read(`match-${id}`, (value) => unfinishedMatch(openSession(readSave(value, ['uno']))));

/** Keeps the unfinished match of a model that was made with `plan`, or with null from a save. */
export function storedMatches(cell: Cell<Session>, plan: Plan | null): MatchKeeping {
  let claim: Claim | null = null;
  // Used until the index lists it, so that failed writes do not leave a copy each.
  let spareId: string | undefined;

  function* recallSetup(shelf: Shelf): Errand {
    const last = yield* read(shelf, LAST_SETUP, lastSetupSchema);
    // A page that has changed its options means the new ones.
    if (last?.insteadOf !== JSON.stringify(plan!.setup)) return;
    cell.state.setup = last.setup;
    cell.revision++;
  }

  function* keepSetup(shelf: Shelf, { setup }: Match): Errand {
    yield* read(shelf, LAST_SETUP, lastSetupSchema);
    yield* shelf.write(LAST_SETUP, { insteadOf: JSON.stringify(plan!.setup), setup });
  }

  return {
    canContinue: () => !!unfinishedMatch(cell.state),

    *recall(shelf) {
      // A model that has been played, or restored, already has the game that it should.
      if (!plan || cell.revision > 0) return;
      if (!plan.seated) yield* recallSetup(shelf);
      const options = JSON.stringify(plan);
      for (const entry of (yield* read(shelf, INDEX, indexSchema)) ?? []) {
        if (plan.seated && entry.dealtWith !== options && entry.playedOn !== options) continue;
        const match = yield* readMatch(shelf, entry);
        if (!match) continue;
        claim = { match, entry, progress: nextEventId(match), written: false };
        if (plan.seated) putOnTable(cell.state, match);
        else cell.state.match = match;
        cell.revision++;
        return;
      }
    },

    *keep(shelf) {
      const { match: latest } = cell.state;
      if (latest?.plan && latest !== claim?.match && plan?.seated === false) {
        yield* keepSetup(shelf, latest);
      }

      const index = (yield* read(shelf, INDEX, indexSchema)) ?? [];
      const session = cell.state;
      const match = unfinishedMatch(session);
      const held = claim?.match === session.match ? claim : null;
      const stored = index.find(({ id }) => id === claim?.entry.id);
      const movedOnElsewhere = !!stored && stored.mark !== claim?.entry.mark;
      if (match && stored && held?.progress === nextEventId(match)) return;

      // The entry that this model's match, or its end, takes the place of.
      const replaced = !movedOnElsewhere && (held || claim?.written) ? stored : undefined;
      const entries = index.filter((entry) => entry !== replaced);
      let next: Claim | null = null;
      if (match) {
        const entry = {
          id: held && !movedOnElsewhere ? held.entry.id : (spareId ??= uniqueText()),
          mark: uniqueText(),
          dealtWith: held?.entry.dealtWith ?? JSON.stringify(match.plan),
          playedOn: JSON.stringify(plan),
        };
        next = { match, entry, progress: nextEventId(match), written: true };
        entries.unshift(entry);
        yield* shelf.write(`match-${entry.id}`, makeSave('uno', saveSession(session)));
      }
      const evicted = entries.splice(MAX_MATCHES);
      if (next || replaced) yield* shelf.write(INDEX, entries);
      claim = next;
      spareId = undefined;

      if (replaced && replaced.id !== next?.entry.id) evicted.push(replaced);
      for (const entry of evicted) {
        // Reading first has one that cannot be read set aside.
        yield* readMatch(shelf, entry);
        yield* shelf.write(`match-${entry.id}`, null);
      }
    },
  };
}
