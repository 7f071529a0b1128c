import { applyPatch } from '../channels/patch.js';
import type { TickerMessage } from '../channels/real-time.js';
import {
  RoomError,
  type PlayerOptions,
  type Room,
  type RoomConnection,
  type RoomState,
} from '../channels/room.js';
import type {
  ClientMessage,
  FinalConnection,
  Own,
  ServerMessage,
  Shared,
  WireCommand,
} from '../channels/room-wire.js';
import { forbid } from '../channels/seats.js';
import { GameChannel } from './game-channel.js';
import { tokenOf } from './identity.js';
import { encode, Link } from './link.js';
import { RealTime, type FindRules } from './real-time.js';
import { SentMoves } from './sent-moves.js';
import { ServerClock } from './server-clock.js';
import { errorOf, parseServer, requestTicket, toJson } from './ticket.js';

const RETRY = { firstMs: 200, growth: 1.3, longestMs: 4000 };
/** A seat's token is enough to return, so that waits no longer for the host site. */
const IDENTITY_WAIT_MS = 2000;

/** The refusals after which there is no point in trying again. */
const FINAL: Partial<Record<string, FinalConnection>> = {
  'taken-over': 'taken-over',
  'bad-token': 'removed',
  removed: 'removed',
  'room-locked': 'closed',
  'no-such-room': 'closed',
  'unsupported-protocol': 'closed',
};

type Message<Type> = Extract<ServerMessage, { type: Type }>;

export interface ClientOptions extends PlayerOptions {
  /** Where else to look for a real-time game's rules. */
  readonly findRules?: FindRules;
}

interface Settlers {
  resolve(): void;
  reject(error: RoomError): void;
}

const isForPredictor = (message: ServerMessage): message is TickerMessage =>
  !('type' in message) || message.type === 'time' || message.type === 'snapshot';

const notConnected = () => new RoomError('not-connected', 'The room is not connected.');

export const newTab = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** A place in a room, which outlasts any one socket. */
export class OnlineRoom extends EventTarget implements Room {
  readonly channel = new EventTarget();
  readonly #server: URL;
  /** Tells this client's return from a second tab's arrival with the same token. */
  readonly #tab: string;
  readonly #player: PlayerOptions;
  readonly #closer = new AbortController();
  readonly #commands = new Map<number, Settlers>();
  #token: string | null = null;
  #link: Link | undefined;
  #retry: { timer: ReturnType<typeof setTimeout>; now(): void } | undefined;
  #lastCommandId = 0;
  readonly #clock = new ServerClock();
  readonly #sent = new SentMoves();
  readonly #realTime: RealTime;
  // These are set before `open` resolves.
  #welcome!: Message<'welcome'>;
  #shared!: Shared;
  #own!: Own;
  #state!: RoomState;
  #game!: GameChannel;

  private constructor(server: URL, player: ClientOptions, tab: string) {
    super();
    this.#server = server;
    this.#player = player;
    this.#tab = tab;
    this.#realTime = new RealTime(player, {
      channel: this.channel,
      send: (message) => this.#post(message),
      show: () => this.#game.showPredicted(),
      refuse: (intent, error) => this.#game.refuse(intent, error),
      lagChanged: () => this.#publish(this.#state.connection),
    });
  }

  static async open(
    server: string | URL,
    path: string,
    request: Record<string, unknown>,
    player: ClientOptions,
    tab = newTab(),
  ) {
    const room = new OnlineRoom(parseServer(server), player, tab);
    room.#token = typeof request.token === 'string' ? request.token : null;
    await room.#connect(path, request);
    const { signal } = room.#closer;
    if (!signal.aborted) {
      const wake = () => room.#wake();
      globalThis.addEventListener?.('online', wake, { signal });
      globalThis.addEventListener?.('pageshow', wake, { signal });
      globalThis.addEventListener?.('pagehide', (event) => event.persisted && room.#sleep(), {
        signal,
      });
      globalThis.document?.addEventListener('visibilitychange', wake, { signal });
    }
    return room;
  }

  get state() {
    return this.#state;
  }

  get code() {
    return this.#state.code;
  }

  get seat() {
    return this.#state.seat;
  }

  get token() {
    return this.#token;
  }

  start() {
    return this.send({ type: 'start' });
  }

  async leave() {
    // Cut off, it can only stop coming back. The seat then counts as away.
    await this.send({ type: 'leave' }).catch((error: RoomError) => {
      if (error.code !== 'not-connected') throw error;
    });
    this.close();
  }

  close() {
    this.#end('left');
  }

  async send(command: WireCommand) {
    if (command?.type === 'sit') {
      const { key, look } = this.#player;
      command = { key, look, ...command, identity: await this.#identity(true) };
    }
    const id = ++this.#lastCommandId;
    this.#post({ type: 'command', id, command });
    await new Promise<void>((resolve, reject) => this.#commands.set(id, { resolve, reject }));
  }

  /** Gives the bytes that it sent, or throws a `RoomError`. */
  #post(message: ClientMessage) {
    if (this.#state.connection !== 'connected') throw notConnected();
    const json = toJson(message);
    if (!json) throw new RoomError('bad-command', 'Only plain JSON can go to a room.');
    const bytes = encode(json);
    const { messageBytes } = this.#welcome;
    if (bytes.length > messageBytes) {
      throw new RoomError('over-limit', `A message has at most ${messageBytes} bytes.`);
    }
    this.#link!.send(bytes);
    return bytes;
  }

  #move(intent: unknown) {
    const { seat } = this;
    const { version } = this.#shared;
    // A controller that was written for one ship or paddle names no seat.
    if (this.#state.realTime) intent = { seat, ...(intent as object) };
    try {
      const forbidden = forbid(seat, intent, this.#welcome.moves);
      if (forbidden) throw errorOf(forbidden);
      if (this.#realTime.takes(intent as object)) return;
      // After a break, all but the last would be too old to count.
      if (this.#state.realTime) this.#sent.clear();
      this.#sent.add((count) => this.#post({ type: 'move', version, count, intent }));
    } catch (error) {
      const { code, message } = error as RoomError;
      const [copy] = JSON.parse(toJson([intent]) ?? '[null]') as unknown[];
      this.#game.refuse(copy, { code: code === 'bad-command' ? 'bad-intent' : code, message });
    }
  }

  /** A fresh token from the host site, if it gives one. */
  async #identity(isNeeded: boolean) {
    const asking = tokenOf(this.#player.identity);
    if (isNeeded) {
      return asking.catch((cause: unknown) => {
        throw new RoomError('bad-identity', `"identity" failed: ${String(cause)}`, { cause });
      });
    }
    return new Promise<string | void>((resolve) => {
      const timer = setTimeout(resolve, IDENTITY_WAIT_MS);
      void asking
        .catch(() => {})
        .then(resolve)
        .then(() => clearTimeout(timer));
    }).then((token) => token || undefined);
  }

  /** Resolves with the room's first update on a new socket. */
  async #connect(path: string, request: Record<string, unknown>) {
    const { key, look } = this.#player;
    const identity = await this.#identity(!request.token && !request.watch);
    const fields = { ...request, key, look, tab: this.#tab, heartbeat: true };
    const ticket = await requestTicket(this.#server, path, fields, identity);
    this.#token = ticket.token ?? this.#token;
    if (this.#closer.signal.aborted) return;
    await new Promise<void>((resolve, reject) => {
      let isIn = false;
      let failure = new RoomError('unreachable', 'The room’s socket could not be opened.');
      this.#link = new Link(this.#server, ticket.reservation, {
        heard: (message) => {
          if (isForPredictor(message)) this.#realTime.hear(message);
          else if (message.type === 'turned-away') failure = errorOf(message.error);
          else if (message.type !== 'update') this.#hear(message);
          else {
            this.#update(message, !isIn);
            isIn = true;
            resolve();
          }
        },
        lost: () => (isIn ? void this.#reconnect() : reject(failure)),
      });
    });
  }

  #hear(message: Exclude<ServerMessage, TickerMessage | Message<'update' | 'turned-away'>>) {
    switch (message.type) {
      case 'welcome':
        this.#welcome = message;
        break;
      case 'token':
        this.#token = message.token;
        break;
      case 'refused':
        this.#sent.refused(message.count);
        this.#game.refuse(message.intent, message.error);
        break;
      case 'reply': {
        const command = this.#commands.get(message.id);
        this.#commands.delete(message.id);
        if (message.error) command?.reject(errorOf(message.error));
        else command?.resolve();
        break;
      }
      case 'reaction': {
        const { id, name, seat, reaction } = message;
        this.dispatchEvent(new CustomEvent('reaction', { detail: { id, name, seat, reaction } }));
        break;
      }
      case 'end':
        this.#end(message.connection);
        break;
      // Not on a timer, which a hidden tab slows down. Only a page that has stopped gives no answer.
      case 'ping':
        this.#link!.send(encode(JSON.stringify({ type: 'pong' } satisfies ClientMessage)));
        break;
      case 'pong':
    }
  }

  #update({ now, shared, own }: Message<'update'>, isFirst: boolean) {
    const [before, ownBefore] = [this.#shared?.room, this.#own?.room];
    this.#shared = applyPatch(this.#shared, shared) as Shared;
    this.#own = applyPatch(this.#own, own) as Own;
    this.#clock.sync(now);
    this.#game ??= new GameChannel(
      this.channel,
      this.#shared.room.game,
      (intent) => this.#move(intent),
      () => this.#realTime.states(),
    );
    if (before?.match !== this.#shared.room.match) this.#sent.clear();
    if (isFirst) for (const bytes of this.#sent.after(this.#welcome.made)) this.#link!.send(bytes);

    const { id, seat, result } = this.#own;
    const state = this.#state;
    const isSameRoom =
      before === this.#shared.room &&
      ownBefore === this.#own.room &&
      id === state.id &&
      seat === state.seat &&
      result === state.result;
    if (isSameRoom) this.#game.show(state, this.#shared, this.#own);
    else this.#publish('connected');
    this.#realTime.follow(this.#state, !!this.#shared.view, isFirst);
  }

  #publish(connection: RoomConnection) {
    const room = { ...this.#shared.room, ...this.#own.room };
    const { id, seat, result } = this.#own;
    const [turn, countdown] = [
      this.#clock.localise(room.turn),
      this.#clock.localise(room.countdown),
    ];
    const onTurn = room.onTurn ?? turn?.seats ?? [];
    const state = (this.#state = {
      ...room,
      onTurn,
      turn,
      countdown,
      connection,
      lagging: this.#realTime.isLagging,
      id,
      seat,
      result,
    });
    this.#game.show(state, this.#shared, this.#own);
    // A listener on the channel may have closed the room.
    if (state === this.#state) this.dispatchEvent(new CustomEvent('change', { detail: state }));
  }

  async #reconnect(afterMs = 0) {
    this.#dropCommands();
    this.#publish('cut-off');
    if (afterMs) await this.#delay(afterMs);
    for (let ms = RETRY.firstMs; !this.#closer.signal.aborted; ms *= RETRY.growth) {
      try {
        const { code, token } = this;
        return await this.#connect('rooms/join', { code, token, watch: !token, returning: true });
      } catch (error) {
        const final = FINAL[(error as RoomError).code];
        if (final) return this.#end(final);
      }
      // Uneven, so that a restarted server does not get all its clients at once.
      await this.#delay((Math.min(ms, RETRY.longestMs) * (1 + Math.random())) / 2);
    }
  }

  async #delay(ms: number) {
    if (this.#closer.signal.aborted) return;
    await new Promise<void>((now) => (this.#retry = { now, timer: setTimeout(now, ms) }));
  }

  /** The page goes into the back-forward cache, where its socket would stay open. */
  #sleep() {
    if (this.#state.connection !== 'connected') return;
    this.#link!.close();
    void this.#reconnect(RETRY.longestMs);
  }

  /** The network or the page is back, or the phone is unlocked. */
  #wake() {
    this.#skipDelay();
    if (this.#state.connection === 'connected') this.#link!.probe();
  }

  #skipDelay() {
    clearTimeout(this.#retry?.timer);
    this.#retry?.now();
  }

  #dropCommands() {
    for (const command of this.#commands.values()) command.reject(notConnected());
    this.#commands.clear();
  }

  #end(connection: FinalConnection) {
    // Before the first update, the socket's closing rejects `open`.
    if (this.#closer.signal.aborted || !this.#state) return;
    this.#closer.abort();
    this.#link?.close();
    this.#realTime.close();
    this.#skipDelay();
    this.#dropCommands();
    this.#publish(connection);
  }
}
