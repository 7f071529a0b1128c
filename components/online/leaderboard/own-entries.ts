// The entries that this browser has sent. The server knows no players, so only it can tell.
import * as v from 'valibot';
import { MAX_OWN_ENTRIES } from '../../../channels/leaderboard.js';
import { isAt, storedValue, type Venue } from '../player-store.js';

const MAX_RECENT = 200;

const entrySchema = v.object({
  server: v.string(),
  game: v.string(),
  board: v.string(),
  id: v.string(),
  score: v.number(),
});

type Entry = v.InferOutput<typeof entrySchema>;

const stored = storedValue(
  'localStorage',
  'arcade-elements:online:entries',
  v.object({ version: v.literal(1), entries: v.array(entrySchema) }),
  { version: 1, entries: [] },
);

/** An entry that no later one beats: only such a one is a best of today, this week or all time. */
const isUnbeaten = (entry: Entry, index: number, entries: Entry[]) =>
  !entries
    .slice(index + 1)
    .some(
      (later) => isAt(entry)(later) && later.board === entry.board && later.score > entry.score,
    );

export function storeEntry(venue: Venue, { id, board, score }: Omit<Entry, keyof Venue>) {
  stored.update(({ entries }) => ({
    entries: [...entries.filter((entry) => entry.id !== id), { ...venue, board, id, score }].filter(
      (entry, index, all) => index >= all.length - MAX_RECENT || isUnbeaten(entry, index, all),
    ),
  }));
}

/** `all` to mark rows by, and `best` for the server to find the player's rank among. */
export function ownEntries(venue: Venue, board?: string) {
  const entries = stored.read().entries.filter(isAt(venue));
  const best = entries
    .filter(
      (entry, index) => (board ?? entry.board) === entry.board && isUnbeaten(entry, index, entries),
    )
    .map(({ id }) => id);
  // The oldest are the highest, and the newest are this week's.
  best.splice(MAX_OWN_ENTRIES / 2, best.length - MAX_OWN_ENTRIES);
  return { all: new Set(entries.map(({ id }) => id)), best };
}
