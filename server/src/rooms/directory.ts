import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import type { GameDefinition } from '../../../kit/rules/definition.js';
import type { Game } from '../../../channels/protocol.js';
import { quote } from '../../../kit/rules/game-error.js';
import { isPlayedInRooms } from '../config.js';
import { unavailable } from '../refusal.js';
import type { Services } from '../services.js';
import type { Arrival } from './admission.js';
import { askRoom, listRoom, orderRoom, roomIdOf } from './colyseus.js';
import { LiveRoom, type Order } from './live-room.js';
import type { RoomRecord } from './record.js';
import { noSuchRoom, refusal } from './refusals.js';
import { newCode } from './secrets.js';
import type { Claim, RoomStore } from './store.js';
import { StoredRoom } from './stored-room.js';

/** A process that is silent for this long loses the room. */
const ANSWER_MS = 2000;
/** A fresh claim is not contested for this long, since its room may still be opening. */
const CLAIM_GRACE_MS = 2000;
const POLL_MS = 200;
/** By then the client has given up. */
const GIVE_UP_MS = 6000;
const CHECK_CLAIMS_MS = 2000;
const SWEEP_MS = 60_000;

/**
 * Finds the process that runs a room, or makes this one run it. Taking a room from a process that
 * is only slow is safe: its next write fails, before it has told anyone of the change.
 */
export class Directory {
  readonly #services: Services;
  readonly #store: RoomStore;
  readonly #rooms = new Map<string, LiveRoom>();
  /** By code, so that simultaneous requests make one claim. */
  readonly #opening = new Map<string, Promise<void>>();
  readonly #timers: NodeJS.Timeout[] = [];
  #closed = false;

  constructor(services: Services, store: RoomStore) {
    this.#services = services;
    this.#store = store;
    const idleMs = services.config.limits.idleSeconds * 1000;
    const sweep = () =>
      this.#wakeUnreported().finally(() => store.deleteUnusedSince(Date.now() - idleMs));
    this.#every(Math.min(SWEEP_MS, idleMs / 2), sweep);
    // The sweep tries again, and logs a failure.
    this.#wakeUnreported().catch(() => {});
    if (services.redis) this.#every(CHECK_CLAIMS_MS, () => this.#dropLostRooms());
  }

  /** A game that has moves for seats. */
  findGame(name: unknown) {
    const games = [...this.#services.config.games.values()].filter(isPlayedInRooms);
    const game = games.find((one) => one.name === name);
    if (game) return game as GameDefinition<Game>;
    const names = games.map((one) => one.name).join(', ');
    throw refusal('unknown-game', `"game" takes ${names}, not ${quote(name)}.`);
  }

  /** Gives the new room's code. */
  async create(record: RoomRecord) {
    this.#checkAvailable();
    this.#checkCapacity();
    let claim: Claim | undefined;
    while (!claim) claim = await this.#store.create(newCode(), matchMaker.processId);
    const room = new StoredRoom(this.#store, claim, this.findGame(record.game), record);
    await room.save();
    await this.#run(room);
    this.#services.log.info({ room: claim.code, game: record.game }, 'room created');
    return claim.code;
  }

  /** Gives a seat reservation from the room's process. */
  async reserve(code: string, arrival: Arrival): Promise<object> {
    const answer = await this.#call(code, (claim, timeoutMs) => askRoom(claim, arrival, timeoutMs));
    if (!answer) throw noSuchRoom();
    if ('reservation' in answer) return answer.reservation;
    throw refusal(answer.error.code, answer.error.message, answer.error.game);
  }

  /** Gives whether there was such a room. */
  async order(code: string, order: Order) {
    return !!(await this.#call(code, (claim, timeoutMs) => orderRoom(claim, order, timeoutMs)));
  }

  async close() {
    this.#closed = true;
    this.#timers.forEach(clearInterval);
    await Promise.all([...this.#rooms.values()].map((room) => room.release()));
  }

  /** Asks until the room answers, and takes it up if nobody runs it. Null if there is no such room. */
  async #call<T>(
    code: string,
    ask: (claim: Claim, timeoutMs: number) => Promise<T | null | false>,
  ) {
    for (const giveUpAt = Date.now() + GIVE_UP_MS; Date.now() < giveUpAt;) {
      this.#checkAvailable();
      await this.#opening.get(code);
      const row = await this.#store.find(code);
      if (!row) return null;

      // Outside a cluster, any other owner is this server before its restart.
      const isElsewhere =
        !!this.#services.redis && row.owner !== null && row.owner !== matchMaker.processId;
      const isFresh = isElsewhere && Math.abs(Date.now() - row.claimed_at) < CLAIM_GRACE_MS;
      if (isElsewhere || this.#rooms.get(code)?.claim.epoch === row.epoch) {
        const answer = await ask(row, isFresh ? POLL_MS : ANSWER_MS);
        if (answer) return answer;
      }
      if (isFresh) await sleep(POLL_MS);
      else await this.#takeUp(row);
    }
    throw unavailable();
  }

  /** A process may have ended between a match's last move and its result, and nobody come back. */
  async #wakeUnreported() {
    if (!this.#services.config.onResult) return;
    for (const code of await this.#store.unreported()) {
      await this.order(code, { type: 'wake' }).catch((error: unknown) =>
        this.#services.log.warn({ room: code, reason: String(error) }, 'a result waits'),
      );
    }
  }

  /** Without Redis, no process can tell whether another is alive. */
  #checkAvailable() {
    const { redis } = this.#services;
    if (this.#closed || (redis && redis.status !== 'ready')) throw unavailable();
  }

  #checkCapacity() {
    const { roomsPerProcess } = this.#services.config.limits;
    if (this.#rooms.size < roomsPerProcess) return;
    throw refusal('too-many-rooms', `This server runs at most ${roomsPerProcess} rooms at once.`);
  }

  #takeUp(last: Claim) {
    const { code } = last;
    if (!this.#opening.has(code)) {
      const opening = this.#claimAndRun(last).finally(() => this.#opening.delete(code));
      this.#opening.set(code, opening);
    }
    return this.#opening.get(code);
  }

  async #claimAndRun(last: Claim) {
    const { log, metrics } = this.#services;
    this.#checkAvailable();
    this.#checkCapacity();
    const claim = await this.#store.claim(last, matchMaker.processId);
    if (!claim) return;
    this.#rooms.get(claim.code)?.close();
    void matchMaker.driver.remove(roomIdOf(last));
    const stored = await this.#store.read(claim.code);
    if (!stored) throw noSuchRoom();
    const { record } = stored.snapshot;
    await this.#run(
      new StoredRoom(this.#store, claim, this.findGame(record.game), record).load(stored),
    );
    metrics.claims.inc();
    log.info({ room: claim.code, epoch: claim.epoch }, 'room taken up');
  }

  async #run(room: StoredRoom) {
    const { code } = room.claim;
    const live = new LiveRoom(room, this.#services);
    try {
      await listRoom(live);
    } catch (error) {
      live.close();
      throw error;
    }
    this.#rooms.set(code, live);
    void live.closed.then(() => this.#rooms.get(code) === live && this.#rooms.delete(code));
  }

  /** A room in which nobody moves would never learn from a write that it has been taken. */
  async #dropLostRooms() {
    const rooms = [...this.#rooms.values()];
    if (!rooms.length) return;
    const held = new Set((await this.#store.claimsOf(matchMaker.processId)).map(roomIdOf));
    for (const room of rooms) if (!held.has(roomIdOf(room.claim))) room.close();
  }

  /** For upkeep, which an outage only puts off. */
  #every(ms: number, task: () => Promise<void>) {
    const report = (error: unknown) =>
      this.#services.log.warn({ reason: String(error) }, 'upkeep failed');
    this.#timers.push(setInterval(() => void task().catch(report), ms));
  }
}
