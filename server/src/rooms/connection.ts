import type { Client } from '@colyseus/core';
import type { Problem } from '../../../channels/protocol.js';
import type { PredictorMessage } from '../../../channels/real-time.js';
import type { ServerMessage, WireErrorCode } from '../../../channels/room-wire.js';
import type { Services } from '../services.js';
import { now } from './match.js';
import { isRequest, parseMessage, type Request } from './messages.js';
import { Pulse } from './pulse.js';
import { frameOf } from './socket.js';

/** A client that goes on to this many times its rate is disconnected. */
const FLOOD = 10;
/** A silent client is pinged after two beats, and is gone at the fourth. */
const HEARTBEAT = { pingAt: 2, goneAt: 4 };
const pulse = new Pulse(3000);
const REACTIONS = { times: 5, ms: 5000 };

interface Room {
  depart(connection: Connection): void;
}

/** A count that starts again after a fixed time. */
class Tally {
  count = 0;
  #endsAt = 0;

  constructor(readonly ms: number) {}

  add() {
    if (now() >= this.#endsAt) [this.count, this.#endsAt] = [0, now() + this.ms];
    return ++this.count;
  }
}

/** One client's socket to a room, with its limits. */
export class Connection {
  /** The member that it speaks for; null for a spectator without a name. */
  id: number | null = null;
  readonly #client: Client;
  readonly #services: Services;
  readonly #messages = new Tally(1000);
  readonly #reactions = new Tally(REACTIONS.ms);
  #ended = false;
  #silentBeats = 0;
  #room: Room | undefined;

  constructor(
    client: Client,
    readonly tab: string,
    services: Services,
  ) {
    this.#client = client;
    this.#services = services;
  }

  /**
   * A browser answers the socket's own pings even for a page that is frozen or in the back-forward
   * cache. These the page itself must answer.
   */
  watch(room: Room) {
    this.#room = room;
    pulse.add(this);
  }

  beat() {
    if (++this.#silentBeats < HEARTBEAT.pingAt) return;
    if (this.#silentBeats < HEARTBEAT.goneAt) return this.send({ type: 'ping' });
    pulse.delete(this);
    this.#room!.depart(this);
  }

  /** Gives the request in a message, or null once it has dealt with the message itself. */
  read(bytes: Buffer): Request | PredictorMessage | null {
    if (this.#ended) return null;
    this.#silentBeats = 0;
    const { messagesPerSecond } = this.#services.config.limits;
    const count = this.#messages.add();
    const message = parseMessage(bytes);
    if (!message || count > FLOOD * messagesPerSecond) {
      this.#services.metrics.refusals.inc({ code: message ? 'over-limit' : 'bad-command' });
      this.end({ type: 'end', connection: 'closed' });
    } else if ('type' in message && (message.type === 'ping' || message.type === 'pong')) {
      if (message.type === 'ping') this.send({ type: 'pong' });
    } else if (count <= messagesPerSecond) return message;
    // A predicting client finds out for itself what has not arrived.
    else if (isRequest(message)) {
      const limit = `A client may send ${messagesPerSecond} messages a second.`;
      this.refuse(message, { code: 'over-limit', message: limit });
    }
    return null;
  }

  /** A move that answers the latest state does not count towards the rate: the game paces those. */
  moved() {
    this.#messages.count--;
  }

  /** Why it may not react now; null if it may. */
  countReaction() {
    const { times, ms } = REACTIONS;
    const isTooMany = this.#reactions.add() > times;
    return isTooMany ? `A client may react ${times} times in ${ms / 1000} seconds.` : null;
  }

  refuse(request: Request, { code, message }: Problem<string>) {
    this.#services.metrics.refusals.inc({ code });
    const error = { code: code as WireErrorCode, message };
    if (request.type === 'command') this.send({ type: 'reply', id: request.id, error });
    else
      this.send({ type: 'refused', intent: request.intent ?? null, count: request.count, error });
  }

  send(message: ServerMessage) {
    this.sendJson(JSON.stringify(message));
  }

  sendJson(json: string) {
    if (!this.#ended) this.#client.raw(frameOf(json));
  }

  /** Without a last message, the client tries to come back. */
  end(last?: ServerMessage) {
    if (this.#ended) return;
    if (last) this.send(last);
    this.#ended = true;
    pulse.delete(this);
    this.#client.leave();
  }
}
