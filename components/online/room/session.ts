import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameName } from '../../../channels/protocol.js';
import {
  RoomError,
  type Room,
  type RoomCommand,
  type RoomErrorCode,
  type RoomReaction,
  type RoomState,
} from '../../../channels/room.js';
import { after, type Cancel } from '../../../channels/timers.js';
import { storeLook, storeName, type Venue } from '../player-store.js';
import {
  forgetSeat,
  seatNamed,
  storedSeats,
  storeSeat,
  storeTabRoom,
  tabRoom,
} from './seat-store.js';
import { AddressBar } from './address-bar.js';
import type { Invitation } from './links.js';
import { relay } from './relay.js';
import type { RoomClient } from './room-client.js';
import { SignIn } from './sign-in.js';

const RETRY_MS = 2000;
/** For how long a refused command's message lies over the room. */
const PROBLEM_MS = 8000;
/** For how long the first screen offers the way back to a seat. */
const OFFER_RETURN_MS = 12 * 60 * 60 * 1000;

/** What went wrong, or why the player is no longer in the room. */
export type RoomProblem = RoomErrorCode | 'closed';

/** A reload would only be refused again. */
const SHUT_OUT: readonly RoomProblem[] = ['removed', 'room-locked', 'other-game'];

export interface SessionListener {
  client(): RoomClient;
  changed(before: RoomState | undefined, now: RoomState | undefined): void;
  reacted(reaction: RoomReaction): void;
  /** The player has been asked to a room in which they have no seat yet. */
  invited(code: string): void;
  warn(problem: string): void;
}

/** Gets an element into a room, and back into it after a reload or a remount. */
export class RoomSession implements ReactiveController {
  /** Undefined outside a room. */
  state?: RoomState;
  problem?: RoomProblem;
  /** What the server said besides, of the last refusal. */
  details?: Pick<RoomError, 'game' | 'retryAfter'>;
  readonly signIn: SignIn;
  /** Whether the server has yet to answer a request to enter. */
  busy = false;
  /** The room that is being entered without a form: by a link or a stored seat. */
  returningTo?: string;

  readonly #host: ReactiveElement;
  readonly #listener: SessionListener;
  readonly #address: AddressBar;
  #venue?: Venue;
  #room?: Room;
  #token: string | null = null;
  /** Aborted when the element leaves a room, or gives up entering one. */
  #visit = new AbortController();
  /** Outside a room, of the next try to get in; inside one, of a problem's end. */
  #cancelTimer?: Cancel;

  constructor(host: ReactiveElement, listener: SessionListener) {
    this.#host = host;
    this.#listener = listener;
    this.signIn = new SignIn(host);
    this.#address = new AddressBar(host, (invitation) => {
      if (invitation.code === this.state?.code) return;
      this.problem = undefined;
      this.returnTo(invitation);
    });
    host.addController(this);
  }

  hostConnected() {
    this.#host.requestUpdate();
  }

  hostDisconnected() {
    // An element that is only being moved is back by then, and keeps its connection.
    queueMicrotask(() => this.#host.isConnected || this.useVenue(undefined));
  }

  /** A different venue ends the connection, keeps the seat, and looks for a room to return to. */
  useVenue(venue: Venue | undefined) {
    if (venue?.server === this.#venue?.server && venue?.game === this.#venue?.game) return;
    this.#disconnect();
    this.problem = undefined;
    this.#venue = venue;
    this.#address.watch(venue?.game);
    const invitation = this.#address.invitation ?? (venue && tabRoom(venue));
    if (invitation) this.returnTo(invitation);
  }

  /** The seats that this browser's people have in the room that one of them was lately in. */
  get lastSeats() {
    const seats = this.#venue ? storedSeats(this.#venue) : [];
    const last = seats.at(-1);
    const isRecent = last && Date.now() - last.at < OFFER_RETURN_MS;
    return isRecent ? seats.filter(({ code }) => code === last.code) : [];
  }

  /** A signed player needs no name. */
  create(name: string | undefined, options?: object) {
    if (name) storeName(name);
    void this.#enter((client, { server, game }) =>
      client.createRoom(server, { game, name, options }),
    );
  }

  watch(code: string) {
    void this.#enter((client, { server }) => client.joinRoom(server, code, { watch: true }));
  }

  join(code: string, name?: string) {
    if (name) storeName(name);
    const token = name && seatNamed(this.#venue!, code, name)?.token;
    void this.#enter(async (client, venue) => {
      try {
        return await client.joinRoom(venue.server, code, token ? { token } : { name });
      } catch (error) {
        if (!token || codeOf(error) !== 'bad-token') throw error;
        forgetSeat(token);
        return client.joinRoom(venue.server, code, { name });
      }
    });
  }

  /** Enters without asking for a name, if it can, and keeps trying while the server is down. */
  returnTo({ code, watch, token: given }: Invitation & { token?: string }) {
    const token = watch ? undefined : (given ?? this.#ownToken(code));
    if (!watch && !token) {
      this.#disconnect();
      return this.#listener.invited(code);
    }
    const who = watch ? { watch } : { token };
    const entering = this.#enter(async (client, venue) => {
      const tab = tabRoom(venue);
      if (tab?.signed && tab.token === token && !(await this.signIn.check())) {
        throw new RoomError(
          'identity-required',
          'The seat is that of a player who has signed out.',
        );
      }
      return client.joinRoom(venue.server, code, who);
    });
    this.returningTo = code;
    void entering.then((problem) => {
      if (problem === 'unreachable' || problem === 'unavailable') {
        this.problem = undefined;
        this.returningTo = code;
        this.#cancelTimer = after(this.#host, RETRY_MS, () =>
          this.returnTo({ code, watch, token }),
        );
      } else if (problem === 'bad-token' || problem === 'identity-required') {
        forgetSeat(token!);
        storeTabRoom(this.#venue!);
        // The page may only be late with its `identity`.
        if (problem !== 'bad-token') this.problem = undefined;
        this.#listener.invited(code);
      } else if (problem === 'no-such-room') {
        if (token) forgetSeat(token);
        this.#forgetRoom();
        this.problem = 'closed';
      } else if (problem && SHUT_OUT.includes(problem)) this.#forgetRoom();
      this.#host.requestUpdate();
    });
  }

  /** Gives whether the server accepted it. */
  send(command: RoomCommand) {
    if (command.type === 'sit' && command.name) storeName(command.name);
    if (command.type === 'set-look') storeLook(command.look);
    return this.#ask((room) => room.send(command));
  }

  start() {
    return this.#ask((room) => room.start());
  }

  /** Gives the seat up for good. */
  leave() {
    const room = this.#room;
    if (!room) return;
    this.#room = undefined;
    // One who is cut off cannot tell the server, and is simply away from now on.
    room.leave().catch(() => room.close());
    this.#loseSeat();
  }

  /** Back to the first screen. A seat stays the player's. */
  stepOut() {
    this.#disconnect();
    this.#forgetRoom();
    this.problem = undefined;
  }

  clearProblem() {
    this.problem = undefined;
    this.#host.requestUpdate();
  }

  /** This tab's seat, or else the browser's. Between two people's seats, only a name can choose. */
  #ownToken(code: string) {
    const tab = tabRoom(this.#venue!);
    if (tab?.code === code && tab.token) return tab.token;
    if (this.signIn.isSigned) return;
    const seats = storedSeats(this.#venue!).filter((seat) => seat.code === code);
    return seats.length === 1 ? seats[0]!.token : undefined;
  }

  /** Gives what went wrong, unless the attempt was given up before the answer came. */
  async #enter(
    open: (client: RoomClient, venue: Venue) => Promise<Room>,
  ): Promise<RoomProblem | undefined> {
    this.#disconnect();
    const venue = this.#venue!;
    const { signal } = this.#visit;
    this.problem = undefined;
    this.busy = true;
    try {
      const room = await open(this.#listener.client(), venue);
      if (signal.aborted) {
        // The seat is taken now, and only its token leads back to it.
        keepSeat(venue, room);
        return void room.close();
      }
      this.#attach(room, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#fail(error);
    }
    this.busy = false;
    this.returningTo = undefined;
    this.#host.requestUpdate();
    return this.problem;
  }

  #attach(room: Room, signal: AbortSignal) {
    this.#room = room;
    room.addEventListener('change', () => this.#hear(room), { signal });
    room.addEventListener('reaction', ({ detail }) => this.#listener.reacted(detail), { signal });
    signal.addEventListener('abort', relay(this.#host, room.channel, room.state.game as GameName));
    this.#remember(room);
    this.#hear(room);
  }

  #remember(room: Room) {
    const { code, token } = room;
    const watch = !token;
    const link = this.#address.invitation;
    this.#token = token;
    keepSeat(this.#venue!, room);
    storeTabRoom(this.#venue!, {
      code,
      watch,
      token: token ?? undefined,
      signed: ownMember(room)?.signed,
    });
    if (link?.code !== code || link.watch !== watch) this.#address.dropInvitation();
  }

  #hear(room: Room) {
    const { connection } = room.state;
    if (connection === 'removed' || connection === 'closed') {
      this.#loseSeat();
      this.problem = connection;
      return;
    }
    if (room.state.id !== null && room.token !== this.#token) this.#remember(room);
    this.#setState(room.state);
  }

  #setState(state: RoomState | undefined) {
    const before = this.state;
    this.state = state;
    if (before !== state) this.#listener.changed(before, state);
    this.#host.requestUpdate();
  }

  async #ask(request: (room: Room) => Promise<void>) {
    const { signal } = this.#visit;
    this.clearProblem();
    if (!this.#room) return false;
    try {
      await request(this.#room);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      this.#fail(error);
      this.#cancelTimer?.();
      this.#cancelTimer = after(this.#host, PROBLEM_MS, () => this.clearProblem());
      return false;
    }
  }

  #fail(error: unknown) {
    this.problem = codeOf(error);
    this.details = error as RoomError;
    this.#listener.warn(`${this.problem}: ${(error as Error).message}`);
    this.#host.requestUpdate();
  }

  #loseSeat() {
    if (this.#token) forgetSeat(this.#token);
    this.stepOut();
  }

  #forgetRoom() {
    storeTabRoom(this.#venue!);
    this.#address.dropInvitation();
  }

  #disconnect() {
    this.#visit.abort();
    this.#visit = new AbortController();
    this.#cancelTimer?.();
    this.#room?.close();
    this.#room = this.returningTo = undefined;
    this.#token = null;
    this.busy = false;
    this.#setState(undefined);
  }
}

const ownMember = ({ state }: Room) =>
  [...state.seats, ...state.latecomers].find(({ id }) => id === state.id);

/** A signed player's way back is their login, so the browser's next user finds no seat of theirs. */
function keepSeat(venue: Venue, room: Room) {
  const { code, token } = room;
  const me = ownMember(room);
  if (token && me && !me.signed) storeSeat(venue, { code, token, name: me.name });
}

const codeOf = (error: unknown) => (error as { code?: RoomErrorCode }).code ?? 'internal-error';
