import { stringify } from 'devalue';
import type { RelayedInput, TicksMessage } from '../../../channels/real-time.js';
import { checksum } from '../../../kit/real-time/checksum.js';
import { Encoder } from '../../../kit/real-time/codebook.js';
import type { Input, Ticks } from '../../../kit/real-time/ticks.js';
import type { Connection } from './connection.js';
import { now } from './match.js';

/** In ticks. A socket's write costs more than a tick of most games, so inputs share one. */
const EVERY = { withNews: 3, without: 6, checksum: 60 };
/** A snapshot is the dearest thing that a client can ask for. */
const SNAPSHOT_EVERY_MS = 500;

interface Follower {
  /** Those of its last snapshot. */
  readonly syncedAt: number;
  readonly seat: number | null;
  /** When it last said that its page is showing. */
  heardAt: number;
}

/** The clients that run the game themselves, and so get its inputs in place of its states. */
export class Followers {
  readonly #followers = new Map<Connection, Follower>();
  readonly #encoder = new Encoder();
  #news: Input[] = [];
  #toldTick = 0;

  constructor(private readonly ticks: Ticks) {}

  has(connection: Connection) {
    return this.#followers.has(connection);
  }

  /** Infinity for a client that does not follow. */
  heardAt(connection: Connection) {
    return this.#followers.get(connection)?.heardAt ?? Infinity;
  }

  heard(connection: Connection) {
    const follower = this.#followers.get(connection);
    if (follower) follower.heardAt = now();
  }

  /** Sends a snapshot, and from then on the ticks. */
  add(connection: Connection, seat: number | null, latest: readonly string[]) {
    const known = this.#followers.get(connection);
    if (known?.seat === seat && now() - known.syncedAt < SNAPSHOT_EVERY_MS) return;
    this.#tell();
    this.#encoder.forget();
    const { tick, state, ahead: inputs, engine } = this.ticks;
    const { options } = engine.model.match();
    connection.send({ type: 'snapshot', tick, options, state: stringify(state), inputs, latest });
    this.#followers.set(connection, { syncedAt: now(), seat, heardAt: known?.heardAt ?? now() });
  }

  keepOnly(isKept: (connection: Connection) => boolean) {
    for (const one of this.#followers.keys()) if (!isKept(one)) this.#followers.delete(one);
  }

  relay(input: Input) {
    if (this.#followers.size) this.#news.push(input);
  }

  /** After each tick. */
  ticked() {
    const { tick, state } = this.ticks;
    if (!this.#followers.size) return;
    if (tick % EVERY.checksum === 0) this.#tell(checksum(state));
    else if (tick - this.#toldTick >= EVERY[this.#news.length ? 'withNews' : 'without'])
      this.#tell();
  }

  #tell(...sum: number[]) {
    const { tick } = this.ticks;
    const inputs = this.#news.map((input): RelayedInput => [
      input.tick - tick,
      ...this.#encoder.encode(input.intent),
    ]);
    [this.#news, this.#toldTick] = [[], tick];
    const json = JSON.stringify([tick, ...inputs, ...sum] satisfies TicksMessage);
    for (const connection of this.#followers.keys()) connection.sendJson(json);
  }
}
