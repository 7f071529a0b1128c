import type { GameDefinition } from '../../../kit/rules/definition.js';
import type { RoomPhase } from '../../../channels/room.js';
import { RoomMatch } from './match.js';
import {
  completeRecord,
  LOG_FORMAT,
  type LogEntry,
  type RoomLog,
  type RoomRecord,
  type StoredMatch,
} from './record.js';
import type { Claim, RoomStore } from './store.js';

/** Bounds the rows that a room keeps, and the moves to play again when it is taken up. */
const ENTRIES_PER_SNAPSHOT = 200;
/** Entries that a snapshot has replaced are deleted once there are this many. */
const NEEDLESS_ENTRIES = 20;

/** Thrown by a write once another process has the room. */
export class ClaimLost extends Error {}

/** A room's record and match, and their way into the log. */
export class StoredRoom {
  #match: RoomMatch | null = null;
  /** While there is no match to count. */
  #version = 0;
  #storedVersion = 0;
  #hasNewMarks = false;
  #seq = 0;
  #entriesSinceSnapshot = 0;
  #deletedBefore = 0;

  constructor(
    readonly store: RoomStore,
    readonly claim: Claim,
    readonly game: GameDefinition,
    public record: RoomRecord,
  ) {}

  get match() {
    return this.#match;
  }

  /** Rises with every change to the game. A move names the one that it was made on. */
  get version() {
    return this.#match?.engine.version ?? this.#version;
  }

  deal(record: RoomRecord) {
    this.#match = RoomMatch.deal(this.game, record, this.version + 1);
  }

  clearTable() {
    this.#version = this.version + 1;
    this.#match = null;
  }

  /** Puts another form of the same match on the table. */
  replaceMatch(stored: StoredMatch) {
    this.#match = RoomMatch.restore(this.game, stored, [], this.version + 1);
  }

  /** A game in real time moves on while its last steps are being written. */
  get isStored() {
    return this.version === this.#storedVersion;
  }

  /** Whether someone has been marked as ready since the last write. */
  get hasNewMarks() {
    return this.#hasNewMarks;
  }

  /** The mark goes into the next write, which may be that of the round it starts. */
  markReady(id: number) {
    this.record.ready.push(id);
    this.#hasNewMarks = true;
  }

  get isUnreported() {
    return this.phase === 'over' && this.record.reported !== this.record.matches;
  }

  get phase(): RoomPhase {
    if (!this.match) return 'lobby';
    return this.match.isOver ? 'over' : 'playing';
  }

  load({ seq, snapshot, since }: RoomLog) {
    this.#version = this.#storedVersion = (since.at(-1) ?? snapshot).version;
    this.#match =
      snapshot.match && RoomMatch.restore(this.game, snapshot.match, since, this.#version);
    this.record = completeRecord(snapshot.record, this.phase === 'over');
    if (since.length) this.record.ready = since.at(-1)!.ready ?? [];
    this.#hasNewMarks = false;
    this.#seq = seq;
    this.#entriesSinceSnapshot = since.length;
    return this;
  }

  /** Forgets whatever has changed since the last write. */
  async rollBack() {
    const log = await this.store.read(this.claim.code);
    if (log?.seq !== this.#seq) throw new ClaimLost();
    this.load(log);
  }

  /** After a change to the match, or to who is ready. */
  async saveSteps() {
    const { version, record, match } = this;
    const steps = match!.takeSteps();
    if (!steps || ++this.#entriesSinceSnapshot >= ENTRIES_PER_SNAPSHOT) return this.save();
    const ready = record.ready.length ? record.ready : undefined;
    await this.#append({ version, ...steps, ready });
  }

  /** After any other change. */
  async save() {
    const { version, record, match } = this;
    await this.#append({
      format: LOG_FORMAT,
      version,
      record,
      match: match?.takeSnapshot() ?? null,
    });
    this.#entriesSinceSnapshot = 0;
    if (this.#seq - this.#deletedBefore < NEEDLESS_ENTRIES) return;
    this.#deletedBefore = this.#seq;
    // If this fails, a later one does the same.
    this.store.deleteEntriesBefore(this.claim.code, this.#seq).catch(() => {});
  }

  /** Stores the room, and nothing of how it was before. */
  async saveAlone() {
    await this.save();
    await this.store.deleteEntriesBefore(this.claim.code, this.#seq);
  }

  /** Leaves the room for any process to claim. A snapshot opens even under changed rules. */
  async release() {
    if (this.#entriesSinceSnapshot > 0 || !this.isStored) await this.save();
    await this.store.release(this.claim);
  }

  async #append(entry: LogEntry) {
    if (this.isUnreported) entry = { ...entry, unreported: true };
    if (!(await this.store.append(this.claim, this.#seq + 1, entry))) throw new ClaimLost();
    this.#seq++;
    this.#storedVersion = entry.version;
    this.#hasNewMarks = false;
  }
}
