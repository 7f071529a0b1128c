// The entries that this browser sent before it had a key. The server knows them by name alone, so
// only this list can tell that they are the player's own.
import * as v from 'valibot';
import { MAX_OWN_ENTRIES } from '../../../channels/leaderboard.js';
import { isAt, storedValue, type Venue } from '../player-store.js';

const stored = storedValue(
  'localStorage',
  'arcade-elements:online:entries',
  v.object({
    entries: v.array(v.object({ server: v.string(), game: v.string(), id: v.string() })),
  }),
  { entries: [] },
);

export const keylessEntries = (venue: Venue) =>
  stored
    .read()
    .entries.filter(isAt(venue))
    .slice(-MAX_OWN_ENTRIES)
    .map(({ id }) => id);
