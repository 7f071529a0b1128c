import { emitGameOver } from '../channels/events.js';
import { Outlet, type Addressed } from '../channels/outlet.js';
import { applyPatch } from '../channels/patch.js';
import {
  NO_MODEL,
  type GameName,
  type Problem,
  type Refusal,
  type State,
  type Status,
} from '../channels/protocol.js';
import type { RoomSeat, RoomState } from '../channels/room.js';
import type { Own, Shared } from '../channels/room-wire.js';

/** Several times as fast as `structuredClone`, for JSON. */
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

function statusOf({ connection, seat, seats }: RoomState, playedFor: number | null): Status {
  const seatsThatAre = (flag: keyof RoomSeat) =>
    seats.flatMap((player, index) => (player[flag] ? index : []));
  return {
    ...NO_MODEL,
    connected: connection === 'connected',
    cutOff: connection === 'cut-off',
    seat,
    away: seatsThatAre('away'),
    ready: seatsThatAre('ready'),
    standIns: seats.flatMap(({ standIn }, index) => (standIn || index === playedFor ? index : [])),
    looks: seats.map(({ look }) => look),
    pictures: seats.map(({ picture }) => picture),
  };
}

/** Stands in for the server's model on a room's channel, as the view end of a seat's bridge does. */
export class GameChannel {
  readonly #channel: EventTarget;
  readonly #outlet: Outlet<GameName>;
  #status = NO_MODEL;
  /** What that was made from. A patch keeps the objects that it does not change. */
  #statusOf: readonly unknown[] = [];
  #view: Shared['view'] = null;
  #secrets: Own['secrets'];
  #match = 0;
  #isInLobby = true;
  #result: RoomState['result'];
  /** The last match whose `game-over` was sent. */
  #finishedMatch = 0;

  constructor(
    channel: EventTarget,
    game: string,
    send: (intent: unknown) => void,
    /** The states of a match for which the server sends none. */
    private readonly predicted: () => Addressed<GameName>[],
  ) {
    this.#channel = channel;
    this.#outlet = new Outlet(channel, game as GameName, {
      status: () => structuredClone(this.#status),
      states: () => this.#states(),
      joined: () => this.#announceResult(),
    });
    this.#outlet.line.on('intent', (intent) => send(intent));
  }

  /** Publishes whatever differs from the last time. */
  show(room: RoomState, shared: Shared, own: Own) {
    const { view } = shared;
    const { secrets, playedFor = shared.playedFor } = own;
    this.#outlet.run(() => {
      const sources = [room.connection, room.seat, room.seats, playedFor];
      const isSameStatus = sources.every((source, index) => source === this.#statusOf[index]);
      const status = isSameStatus ? this.#status : statusOf(room, playedFor);
      // As when a model leaves its channel: the views forget the last match.
      const isInLobby = room.phase === 'lobby';
      const isAnotherMatch = !this.#isInLobby && (isInLobby || room.match !== this.#match);
      if (isAnotherMatch) this.#outlet.publishStatus({ ...status, connected: false });
      const viewChanged = view !== this.#view || secrets !== this.#secrets;
      // Nobody can be listening yet, so the `game-over` of a finished match waits for a join.
      const isFirst = this.#status === NO_MODEL;
      this.#status = status;
      this.#statusOf = sources;
      this.#result = room.result;
      this.#view = view;
      this.#secrets = secrets;
      this.#match = room.match;
      this.#isInLobby = isInLobby;
      if (isFirst) return;
      // The status comes first, since it tells a view whose seat this is.
      if (!isSameStatus || isAnotherMatch) this.#outlet.publishStatus();
      if (!viewChanged && !isAnotherMatch) return;
      this.#outlet.publishStates();
      this.#announceResult();
    });
  }

  showPredicted() {
    this.#outlet.run(() => this.#view || this.#outlet.publishStates());
  }

  refuse(intent: unknown, error: Problem<string>) {
    this.#outlet.run(() => this.#outlet.refuse(intent, error as Refusal<GameName>['error']));
  }

  get #hasGame() {
    return !this.#isInLobby && (this.#status.connected || this.#status.cutOff);
  }

  /** Copies, since the next patch builds on these, and a listener may change what it gets. */
  #states() {
    const states: Addressed<GameName>[] = [];
    if (!this.#hasGame) return states;
    if (!this.#view) return this.predicted();
    states.push([null, copyOf(this.#view) as State]);
    if (this.#secrets === undefined) return states;
    states.push([this.#status.seat!, copyOf(applyPatch(this.#view, this.#secrets)) as State]);
    return states;
  }

  #announceResult() {
    if (!this.#hasGame || !this.#result || this.#match === this.#finishedMatch) return;
    this.#finishedMatch = this.#match;
    emitGameOver(this.#channel, structuredClone(this.#result));
  }
}
