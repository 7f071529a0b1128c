import type { LeaderboardTables } from '../leaderboards/schema.js';
import type { PlayerTables } from '../players/schema.js';

/** Times are milliseconds since 1970. */
export interface Tables extends LeaderboardTables, PlayerTables {
  rooms: {
    code: string;
    /** Rises with each claim. Only the process that holds the latest can write. */
    epoch: number;
    /** The id of the process that runs the room; null while none does. */
    owner: string | null;
    claimed_at: number;
    used_at: number;
  };
  room_log: {
    code: string;
    seq: number;
    /** A `LogEntry`, as JSON. */
    entry: string;
  };
  /** The processes that use the database. */
  processes: {
    id: string;
    host: string;
    pid: number;
    /** 1 for one that has Redis. */
    in_cluster: number;
    seen_at: number;
  };
}
