import type { ServerMessage, WireErrorCode } from '../../../channels/room-wire.js';
import { forbid } from '../../../channels/seats.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { checkArrival, type Arrival } from './admission.js';
import { Audience } from './audience.js';
import { returnToLobby, runCommand, seatLatecomers, startMatch } from './commands.js';
import type { Connection, Request } from './connection.js';
import { now } from './match.js';
import { parseCommand, type Command } from './messages.js';
import { isEveryoneReady, Referee } from './referee.js';
import { INTERNAL_ERROR, refusal } from './refusals.js';
import { addPerson, membersOf, peopleOf, seatOf } from './roster.js';
import { hashToken, newToken } from './secrets.js';
import { ClaimLost, type StoredRoom } from './stored-room.js';
import { ownOf, sharedOf } from './views.js';

/** An empty room leaves memory after this. It stays in the database. */
const EMPTY_MS = 30_000;
/** Jobs wait while the database is down. */
const MOST_WAITING = 500;
/** A room whose game keeps failing is closed, rather than rolled back for ever. */
const MOST_FAILURES_IN_A_ROW = 3;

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
  readonly #keeper: NodeJS.Timeout;
  #referee: Referee | null = null;
  #queue = Promise.resolve();
  #waiting = 0;
  #failures = 0;
  #timer: NodeJS.Timeout | undefined;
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
    const member = checkArrival(this.#room, this.#audience, this.services.config.limits, arrival);
    // Someone is on their way in.
    if (this.#audience.emptySince !== null) this.#audience.emptySince = now();
    return member;
  }

  admit(connection: Connection, arrival: Arrival) {
    if (this.isClosed) return connection.end();
    this.#run(async () => {
      try {
        connection.id = this.checkArrival(arrival)?.id ?? null;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return connection.end({ type: 'turned-away', error: error as Refusal<WireErrorCode> });
      }
      if (connection.id === null && arrival.name != null) await this.#sit(connection, arrival.name);
      for (const other of this.#audience.connections) {
        if (other.id !== connection.id) continue;
        if (other.tab === connection.tab) this.#dismiss(other);
        else if (other.id !== null) this.#dismiss(other, { type: 'end', connection: 'taken-over' });
      }
      const { messageBytes } = this.services.config.limits;
      const { game, record, match } = this.#room;
      const [sender, count] = match?.engine.receipts[seatOf(record, connection.id) ?? -1]?.id ?? [];
      const made = sender === connection.tab ? count! : 0;
      connection.send({ type: 'welcome', moves: game.moves, messageBytes, made });
      this.#audience.add(connection);
      this.services.metrics.clients.inc();
    });
  }

  depart(connection: Connection) {
    this.#run(() => this.#dismiss(connection));
  }

  receive(connection: Connection, request: Request) {
    if (this.#waiting >= MOST_WAITING) {
      const message = `At most ${MOST_WAITING} messages can wait in a room.`;
      return connection.refuse(request, { code: 'over-limit', message });
    }
    this.#run(async () => {
      if (!this.#audience.has(connection)) return;
      try {
        if (request.type === 'move') return await this.#move(connection, request);
        await this.#command(connection, parseCommand(request.command));
        this.#afterUpdate.unshift(() => connection.send({ type: 'reply', id: request.id }));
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

  /** Hands the room back to the database. Its clients come back through any process. */
  release() {
    this.#run(() => this.#release());
    return this.closed;
  }

  /** Drops the room at once, as when another process has claimed it. */
  close(last?: ServerMessage) {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.#timer);
    clearInterval(this.#keeper);
    for (const connection of this.#audience.connections) this.#dismiss(connection, last);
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

  #dismiss(connection: Connection, last?: ServerMessage) {
    if (this.#audience.has(connection)) this.services.metrics.clients.dec();
    this.#audience.delete(connection);
    connection.end(last);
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

  async #command(connection: Connection, command: Command) {
    if (command.type === 'sit') return this.#sit(connection, command.name);
    if (command.type === 'react') return this.#react(connection, command);
    runCommand(this.#room, connection.id, command);
    await this.#room.save();

    if (command.type !== 'remove' && command.type !== 'leave') return;
    const id = command.type === 'remove' ? command.id : connection.id;
    const gone = command.type === 'remove' ? this.#audience.of(command.id) : connection;
    if (gone) {
      this.services.metrics.clients.dec();
      this.#audience.delete(gone);
      const ending = gone === connection ? 'left' : 'removed';
      this.#afterUpdate.push(() => gone.end({ type: 'end', connection: ending }));
    }
    if (id !== null) this.#audience.forget(id);
  }

  async #sit(connection: Connection, name: unknown) {
    if (connection.id !== null) throw refusal('not-allowed', 'This client already has a name.');
    const token = newToken();
    const { id } = addPerson(this.#room.record, name, hashToken(token));
    seatLatecomers(this.#room);
    await this.#room.save();
    connection.id = id;
    connection.send({ type: 'token', token });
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
    const settledAt = now();
    // One step of the game at a time, so that each is seen, and none can run on for ever.
    let hasActed = await this.#passOnHostOrRematch();
    hasActed ||= !!(await this.#currentReferee()?.act());
    if (this.isClosed) return;

    const referee = this.#currentReferee();
    const gameDueAt = referee?.plan() ?? Infinity;
    const shared = sharedOf(room, audience, referee);
    audience.publish(shared, ({ id }) => ownOf(room, shared, id));
    for (const send of this.#afterUpdate.splice(0)) send();

    const people = peopleOf(room.record);
    const { idleSeconds } = this.services.config.limits;
    const emptyAt = (audience.emptySince ?? Infinity) + Math.min(EMPTY_MS, idleSeconds * 1000);
    if (!people.length) return this.#delete();
    if (emptyAt <= now()) return this.#release();

    const absences = people.map((one) => audience.absentAt(one)).filter((at) => at > settledAt);
    const dueAt = hasActed ? 0 : Math.min(gameDueAt, emptyAt, ...absences);
    clearTimeout(this.#timer);
    if (dueAt === Infinity) return;
    this.#timer = setTimeout(() => this.#run(() => {}), Math.max(0, dueAt - now()));
  }

  /** Finds a new host, and starts a rematch. Gives whether it did either. */
  async #passOnHostOrRematch() {
    const room = this.#room;
    const people = peopleOf(room.record);
    const host = people.find(({ id }) => id === room.record.host);
    if (!host || this.#audience.isAbsent(host)) {
      const successor = people.find(({ id }) => this.#audience.of(id)) ?? host ?? people[0];
      if (successor && successor !== host) {
        room.record.host = successor.id;
        await room.save();
        return true;
      }
    }
    if (room.phase !== 'over' || !isEveryoneReady(room, this.#audience)) return false;
    // The lobby shows what stands in the way.
    if (startMatch(room)) returnToLobby(room);
    await room.save();
    return true;
  }

  #currentReferee() {
    const { match } = this.#room;
    if (match === (this.#referee?.match ?? null)) return this.#referee;
    this.#referee?.stop();
    const enqueue = (job: Job) => this.#run(job);
    this.#referee = match && new Referee(match, this.#room, this.#audience, this.services, enqueue);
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
