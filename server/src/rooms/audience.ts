import { diff } from '../../../channels/patch.js';
import type { Own, ServerMessage, Shared } from '../../../channels/room-wire.js';
import type { Connection } from './connection.js';
import { now } from './match.js';
import type { Member } from './record.js';
import { hasLeft } from './roster.js';

interface News {
  readonly shared: Shared;
  readonly own: Own;
}

/** Who is connected to a room, who is away, and what each has been told. */
export class Audience {
  /** What each was last told; undefined before its first update. */
  readonly #told = new Map<Connection, News | undefined>();
  readonly #leftAt = new Map<number, number>();
  /** After a restart, everyone has been away since then. */
  readonly #openedAt = now();
  readonly #standInMs: number;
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

  /** Sends each connection what has changed for it. No value may change afterwards. */
  publish(newsFor: (connection: Connection) => News) {
    const field = (name: string, patch: unknown) =>
      patch === undefined ? '' : `,"${name}":${JSON.stringify(patch)}`;
    const head = `{"type":"update","now":${now()}`;
    let common: { from?: Shared; to?: Shared; text: string } = { text: '' };
    // Every value is worked out first, so that a rule which throws leaves nobody half told.
    const updates = [...this.#told].map(([connection, before]) => {
      const news = newsFor(connection);
      const [from, to] = [before?.shared, news.shared];
      if (from !== common.from || to !== common.to) {
        common = { from, to, text: field('shared', diff(from, to)) };
      }
      return { connection, news, fields: common.text + field('own', diff(before?.own, news.own)) };
    });
    for (const { connection, news, fields } of updates) {
      this.#told.set(connection, news);
      if (fields) connection.sendJson(`${head}${fields}}`);
    }
  }
}
