import { diff } from '../../../channels/patch.js';
import type { Own, ServerMessage, Shared } from '../../../channels/room-wire.js';
import type { Connection } from './connection.js';
import { now } from './match.js';
import type { Member } from './record.js';
import { hasLeft } from './roster.js';

/** Who is connected to a room, who is away, and what each has been told. */
export class Audience {
  /** What each was last told of its own; undefined before its first update. */
  readonly #told = new Map<Connection, Own | undefined>();
  readonly #leftAt = new Map<number, number>();
  /** After a restart, everyone has been away since then. */
  readonly #openedAt = now();
  readonly #standInMs: number;
  #shared: Shared | undefined;
  emptySince: number | null = now();

  constructor(standInSeconds: number) {
    this.#standInMs = standInSeconds * 1000;
  }

  get connections() {
    return [...this.#told.keys()];
  }

  has(connection: Connection) {
    return this.#told.has(connection);
  }

  of(id: number) {
    for (const connection of this.#told.keys()) if (connection.id === id) return connection;
  }

  add(connection: Connection) {
    this.#told.set(connection, undefined);
    this.emptySince = null;
  }

  delete(connection: Connection) {
    if (!this.#told.delete(connection)) return;
    if (connection.id !== null) this.#leftAt.set(connection.id, now());
    if (!this.#told.size) this.emptySince = now();
  }

  /** For a newcomer, who has not been away since the room opened. */
  expect(id: number) {
    this.#leftAt.set(id, now());
  }

  forget(id: number) {
    this.#leftAt.delete(id);
  }

  isAway({ id, bot }: Member) {
    return !bot && !this.of(id);
  }

  /** When the room stops waiting for a person. A reload is over before then. */
  absentAt(member: Member) {
    if (hasLeft(member)) return -Infinity;
    if (!this.isAway(member)) return Infinity;
    return (this.#leftAt.get(member.id) ?? this.#openedAt) + this.#standInMs;
  }

  isAbsent(member: Member) {
    return this.absentAt(member) <= now();
  }

  broadcast(message: ServerMessage) {
    for (const connection of this.#told.keys()) connection.send(message);
  }

  /** Sends each connection what has changed for it. Neither value may change afterwards. */
  publish(shared: Shared, ownOf: (connection: Connection) => Own) {
    const field = (name: string, patch: unknown) =>
      patch === undefined ? '' : `,"${name}":${JSON.stringify(patch)}`;
    const changes = field('shared', diff(this.#shared, shared));
    const head = `{"type":"update","now":${now()}`;
    // Every value is worked out first, so that a rule which throws leaves nobody half told.
    const updates = [...this.#told].map(([connection, before]) => {
      const own = ownOf(connection);
      const common = before ? changes : field('shared', diff(undefined, shared));
      return { connection, own, fields: common + field('own', diff(before, own)) };
    });
    this.#shared = shared;
    for (const { connection, own, fields } of updates) {
      this.#told.set(connection, own);
      if (fields) connection.sendJson(`${head}${fields}}`);
    }
  }
}
