import type { PredictorMessage } from '../../../channels/real-time.js';
import type { ServerMessage } from '../../../channels/room-wire.js';
import { forbid } from '../../../channels/seats.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { Arrival } from './admission.js';
import { Audience } from './audience.js';
import { returnToLobby, runCommand, seatLatecomers, startMatch } from './commands.js';
import type { Connection } from './connection.js';
import { applicantOf } from './credentials.js';
import { Door } from './door.js';
import { erasePlayer } from './erasure.js';
import { now } from './match.js';
import { isRequest, readCommand, type Command, type Request } from './messages.js';
import { RealTimeReferee } from './real-time-referee.js';
import type { Referee } from './referee.js';
import { INTERNAL_ERROR, refusal } from './refusals.js';
import { reportResult } from './report.js';
import { RoomTimer } from './room-timer.js';
import { membersOf, peopleOf, removeMember, seatOf } from './roster.js';
import { ClaimLost, type StoredRoom } from './stored-room.js';
import { chooseHost, yieldsAt } from './succession.js';
import { isEveryoneReady, TurnReferee } from './turn-referee.js';
import { ownOf, sharedOf, withoutGame } from './views.js';

/** An empty room leaves memory after this. It stays in the database. */
const EMPTY_MS = 30_000;
/** Jobs wait while the database is down. */
const MOST_WAITING = 500;
/** A room whose game keeps failing is closed, rather than rolled back for ever. */
const MOST_FAILURES_IN_A_ROW = 3;

/** What the server's owner can have a room do. `wake` only has it do whatever is due. */
export type Order =
  | { readonly type: 'wake' | 'close' }
  | { readonly type: 'evict' | 'erase'; readonly player: string };

type Job = () => void | Promise<void>;

/**
 * A room in this process's memory. Everything that happens to it is a job in one queue: a job
 * changes the room and stores the change, and only then is anyone told.
 */
export class LiveRoom {
  isClosed = false;
  /** Resolves once the room has left memory. */
  readonly closed: Promise<void>;
  readonly #room: StoredRoom;
  readonly #audience: Audience;
  readonly #door: Door;
  readonly #keeper: NodeJS.Timeout;
  readonly #timer = new RoomTimer(() => this.#run(() => {}));
  #referee: Referee | null = null;
  #queue = Promise.resolve();
  #waiting = 0;
  #failures = 0;
  /** Sent after the present job's update, so that a command's promise finds its result there. */
  #afterUpdate: (() => void)[] = [];
  #resolveClosed!: () => void;

  constructor(
    room: StoredRoom,
    readonly services: Services,
  ) {
    const { standInSeconds, idleSeconds } = services.config.limits;
    this.#room = room;
    this.#audience = new Audience(standInSeconds);
    this.#door = new Door(room, this.#audience, services);
    this.closed = new Promise((resolve) => (this.#resolveClosed = resolve));
    // Often enough that a room in use never looks idle.
    const markUsed = () => void room.store.markUsed(room.claim).catch(() => {});
    this.#keeper = setInterval(markUsed, Math.min(3_600_000, (idleSeconds * 1000) / 4));
    services.metrics.rooms.inc();
    this.#run(() => {});
  }

  get claim() {
    return this.#room.claim;
  }

  checkArrival(arrival: Arrival) {
    this.#door.check(arrival);
  }

  admit(connection: Connection, arrival: Arrival) {
    if (this.isClosed) return connection.end();
    if (arrival.heartbeat) connection.watch(this);
    this.#run(() => this.#door.admit(connection, arrival));
  }

  depart(connection: Connection) {
    this.#run(() => this.#door.dismiss(connection));
  }

  receive(connection: Connection, request: Request | PredictorMessage) {
    if (!isRequest(request)) {
      if (this.#audience.has(connection)) this.#referee?.hear?.(connection, request);
      return;
    }
    if (this.#waiting >= MOST_WAITING) {
      const message = `At most ${MOST_WAITING} messages can wait in a room.`;
      return connection.refuse(request, { code: 'over-limit', message });
    }
    if (request.type === 'move') {
      return this.#answer(connection, request, () => this.#move(connection, request));
    }
    const carryOut = (work: Job) =>
      this.#answer(connection, request, async () => {
        await work();
        this.#afterUpdate.unshift(() => connection.send({ type: 'reply', id: request.id }));
      });
    const command = readCommand(request.command);
    if (command instanceof Refusal) return connection.refuse(request, command);
    if (command.type !== 'sit') return carryOut(() => this.#command(connection, command));
    // The host site may be slow to say who this is, and the room does not wait for it.
    const { name, key, identity: token, look } = command;
    const applicant = applicantOf(this.services.players, { name, key, token }, look);
    const sit = () =>
      carryOut(async () =>
        this.#door.sit(connection, { ...(await applicant), tab: connection.tab }),
      );
    applicant.then(sit, sit);
  }

  /** Gives whether the order is carried out and stored. */
  obey(order: Order): Promise<boolean> {
    return new Promise((resolve) => {
      this.#run(async () => {
        await this.#obey(order);
        resolve(true);
      });
      // The job may fail, or never run.
      void this.#queue.then(() => resolve(false));
    });
  }

  /** Hands the room back to the database. Its clients come back through any process. */
  release() {
    this.#run(() => this.#release());
    return this.closed;
  }

  /** Drops the room at once, as when another process has claimed it. */
  close(last?: ServerMessage) {
    if (this.isClosed) return;
    this.isClosed = true;
    this.#timer.stop();
    clearInterval(this.#keeper);
    for (const connection of this.#audience.connections) this.#door.dismiss(connection, last);
    this.#referee?.stop();
    this.services.metrics.rooms.dec();
    this.#resolveClosed();
  }

  async #release() {
    try {
      await this.#room.release();
    } finally {
      this.close();
    }
  }

  #answer(connection: Connection, request: Request, work: Job) {
    this.#run(async () => {
      if (!this.#audience.has(connection)) return;
      try {
        await work();
      } catch (error) {
        if (error instanceof Refusal) return connection.refuse(request, error as Refusal);
        // The referee has answered a move, and a client whose room has moved asks again there.
        if (request.type === 'command' && !(error instanceof ClaimLost)) {
          connection.refuse(request, INTERNAL_ERROR);
        }
        throw error;
      }
    });
  }

  async #move(connection: Connection, request: Extract<Request, { type: 'move' }>) {
    const { intent, version: seen, count } = request;
    const seat = seatOf(this.#room.record, connection.id);
    const forbidden = forbid(seat, intent, this.#room.game.moves);
    if (forbidden) throw refusal(forbidden.code, forbidden.message);
    if (!this.#referee) throw refusal('wrong-phase', 'The match has not started.');
    const isPaced = seen === this.#room.version && !this.#room.game.rules.clock;
    await this.#referee.submit({
      seat: seat!,
      intent,
      seen,
      id: count ? [connection.tab, count] : undefined,
      answer(outcome) {
        if (!outcome.ok) connection.refuse(request, outcome.error);
        else if (isPaced) connection.moved();
      },
    });
  }

  async #command(connection: Connection, command: Exclude<Command, { type: 'sit' }>) {
    if (command.type === 'react') return this.#react(connection, command);
    const room = this.#room;
    runCommand(room, this.#audience, connection.id, command);
    await room.save();
    if (command.type === 'resume') this.#referee?.resume?.(seatOf(room.record, connection.id)!);
    if (command.type === 'give-seat') this.#referee?.resume?.(command.seat);
    this.#afterUpdate.push(this.#door.showOut(command.type === 'leave' ? connection : undefined));
  }

  async #obey(order: Order) {
    const room = this.#room;
    if (order.type === 'close') return this.#delete();
    if (!('player' in order)) return;
    if (order.type === 'evict') {
      const people = peopleOf(room.record).filter(({ player }) => player?.id === order.player);
      for (const person of people) removeMember(room.record, person, room.phase === 'lobby');
    } else if (!erasePlayer(room, order.player)) returnToLobby(room, this.#audience);
    await room.saveAlone();
    this.#afterUpdate.push(this.#door.showOut());
  }

  #react(connection: Connection, { reaction }: Extract<Command, { type: 'react' }>) {
    const { record } = this.#room;
    const member = membersOf(record).find(({ id }) => id === connection.id);
    if (!member) throw refusal('not-allowed', 'A spectator without a name cannot react.');
    const problem = connection.countReaction();
    if (problem) throw refusal('over-limit', problem);
    const { id, name } = member;
    this.#audience.broadcast({ type: 'reaction', id, name, seat: seatOf(record, id), reaction });
  }

  #run(job: Job) {
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      this.#waiting--;
      if (this.isClosed) return;
      try {
        await job();
        if (!this.isClosed) await this.#settle();
        this.#failures = 0;
      } catch (error) {
        await this.#recover(error);
      }
    });
  }

  /** Does whatever has fallen due, tells everyone, and sleeps until something next does. */
  async #settle() {
    const room = this.#room;
    const audience = this.#audience;
    // Players who get ready together share one write, and one update, after the last of them.
    if (room.hasNewMarks && this.#waiting) return;
    const settledAt = now();
    // One step of the game at a time, so that each is seen, and none can run on for ever.
    let hasActed = await this.#rearrange();
    hasActed ||= !!(await this.#currentReferee()?.act());
    if (room.hasNewMarks) await room.saveSteps();
    if (room.isUnreported) await reportResult(room, this.services.players.results);
    if (this.isClosed) return;

    const referee = this.#currentReferee();
    const gameDueAt = referee?.plan() ?? Infinity;
    const shared = sharedOf(room, audience, referee);
    const predicted = referee?.predicts && withoutGame(room, shared);
    audience.publish((connection) => {
      const common = referee?.predicts?.(connection) ? predicted! : shared;
      return { shared: common, own: ownOf(room, common, connection.id, referee) };
    });
    for (const send of this.#afterUpdate.splice(0)) send();

    const people = peopleOf(room.record);
    const { idleSeconds } = this.services.config.limits;
    const emptyAt = (audience.emptySince ?? Infinity) + Math.min(EMPTY_MS, idleSeconds * 1000);
    if (!people.length) return this.#delete();
    if (emptyAt <= now()) return this.#release();

    const absences = people
      .filter((one) => audience.isAway(one))
      .flatMap((one) => [audience.absentAt(one), yieldsAt(room.record, audience, one)])
      .filter((at) => at > settledAt);
    this.#timer.set(hasActed ? 0 : Math.min(gameDueAt, emptyAt, ...absences));
  }

  /** Fills the places of those who are absent, and starts a rematch. Gives whether it did either. */
  async #rearrange() {
    const room = this.#room;
    const audience = this.#audience;
    const isRematch =
      room.phase === 'over' && !room.isUnreported && isEveryoneReady(room, audience);
    // The lobby shows what stands in the way.
    if (isRematch && startMatch(room, audience)) returnToLobby(room, audience);
    const changes = [isRematch, chooseHost(room.record, audience), seatLatecomers(room, audience)];
    if (changes.includes(true)) await room.save();
    return changes.includes(true);
  }

  #currentReferee() {
    const { match } = this.#room;
    if (match === (this.#referee?.match ?? null)) return this.#referee;
    this.#referee?.stop();
    const enqueue = (job: Job) => this.#run(job);
    const Kind = this.#room.game.rules.online.predict ? RealTimeReferee : TurnReferee;
    this.#referee = match && new Kind(match, this.#room, this.#audience, this.services, enqueue);
    return this.#referee;
  }

  async #delete() {
    this.close({ type: 'end', connection: 'closed' });
    await this.#room.store.delete(this.claim);
    this.services.log.info({ room: this.claim.code }, 'room closed');
  }

  /** A job may have failed half-way through a change, so the room goes back to what is stored. */
  async #recover(err: unknown) {
    const log = this.services.log.child({ room: this.claim.code });
    this.#afterUpdate = [];
    if (err instanceof ClaimLost) log.warn('another process has the room');
    else log.error({ err }, 'a room failed');
    if (err instanceof ClaimLost || ++this.#failures >= MOST_FAILURES_IN_A_ROW) return this.close();
    try {
      if (!this.isClosed) await this.#room.rollBack();
      this.#currentReferee();
      this.#run(() => {});
    } catch {
      this.close();
    }
  }
}
