import type { ServerMessage, WireErrorCode } from '../../../channels/room-wire.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { checkArrival, enrol, type Arrival } from './admission.js';
import type { Audience } from './audience.js';
import type { Connection } from './connection.js';
import { now } from './match.js';
import { refusal } from './refusals.js';
import { peopleOf, seatOf } from './roster.js';
import { hashToken, newToken } from './secrets.js';
import type { StoredRoom } from './stored-room.js';

/** Lets connections into a live room and out of it. Apart from `check`, call it from a room's job. */
export class Door {
  constructor(
    private readonly room: StoredRoom,
    private readonly audience: Audience,
    private readonly services: Services,
  ) {}

  /** Throws unless there is a place. Gives the member who is coming back, if it is one. */
  check(arrival: Arrival) {
    const { room, audience, services } = this;
    const member = checkArrival(room, audience, services.config.limits, arrival);
    // Someone is on their way in.
    if (audience.emptySince !== null) audience.emptySince = now();
    return member;
  }

  async admit(connection: Connection, arrival: Arrival) {
    const { room, audience, services } = this;
    try {
      await this.#assign(connection, arrival);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return connection.end({ type: 'turned-away', error: error as Refusal<WireErrorCode> });
    }
    for (const other of audience.connections) {
      if (other.id !== connection.id) continue;
      if (other.tab === connection.tab) this.dismiss(other);
      else if (other.id !== null) this.dismiss(other, { type: 'end', connection: 'taken-over' });
    }
    const { messageBytes } = services.config.limits;
    const seat = seatOf(room.record, connection.id);
    const [sender, count] = room.match?.engine.receipts[seat ?? -1]?.id ?? [];
    const made = sender === connection.tab ? count! : 0;
    connection.send({ type: 'welcome', moves: room.game.moves, messageBytes, made });
    audience.add(connection);
    services.metrics.clients.inc();
  }

  /** Gives a spectator a name. */
  async sit(connection: Connection, arrival: Arrival) {
    if (connection.id !== null) throw refusal('not-allowed', 'This client already has a name.');
    // A big screen that was opened from a player's browser must not show their hand.
    const member = this.check(arrival);
    const isRetry = member?.firstTab === hashToken(connection.tab) && !this.audience.of(member.id);
    if (member && !isRetry) throw refusal('name-taken', 'That player is already in the room.');
    await this.#assign(connection, arrival);
  }

  /** Without a last message, the client tries to come back. */
  dismiss(connection: Connection, last?: ServerMessage) {
    if (this.audience.has(connection)) this.services.metrics.clients.dec();
    this.audience.delete(connection);
    connection.end(last);
  }

  /**
   * Takes out the connection that is `leaving`, and those of people who are members no more. Gives
   * a function that tells them so.
   */
  showOut(leaving?: Connection) {
    const { room, audience, services } = this;
    const ids = peopleOf(room.record).map(({ id }) => id);
    const gone = audience.connections.filter(
      (connection) =>
        connection === leaving || (connection.id !== null && !ids.includes(connection.id)),
    );
    for (const connection of gone) {
      services.metrics.clients.dec();
      audience.delete(connection);
      if (connection.id !== null) audience.forget(connection.id);
    }
    return () => {
      for (const one of gone)
        one.end({ type: 'end', connection: one === leaving ? 'left' : 'removed' });
    };
  }

  /** Says whom the connection speaks for, and gives it a token unless it came with theirs. */
  async #assign(connection: Connection, arrival: Arrival) {
    const { room, audience, services } = this;
    const { player, watch } = arrival;
    let member = this.check(arrival);
    if (player && !watch && (!member || member.tokenHash !== arrival.tokenHash)) {
      const token = newToken();
      const tokenHash = hashToken(token);
      if (member) Object.assign(member, { tokenHash, player });
      member ??= enrol(room, audience, services.config.limits, { ...arrival, player }, tokenHash);
      await room.save();
      connection.send({ type: 'token', token });
    }
    connection.id = member?.id ?? null;
  }
}
