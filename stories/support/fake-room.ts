// A room with no server, for stories and for the browser tests.
import { openLine } from '../../channels/events.js';
import { connect } from '../../channels/index.js';
import { defaultLook } from '../../channels/looks.js';
import { NO_MODEL, type Status } from '../../channels/protocol.js';
import type { Room, RoomCommand, RoomSeat, RoomState } from '../../channels/room.js';
import { createUno, createUnoBot } from '../../models/index.js';

export const CODE = 'KWTRBZ';

export const seatFor = (id: number, name: string, more?: Partial<RoomSeat>): RoomSeat => ({
  id,
  name,
  look: defaultLook(id),
  signed: false,
  picture: null,
  bot: null,
  left: false,
  away: false,
  standIn: false,
  ready: false,
  team: null,
  ...more,
});

export const FOUR_SEATS = [
  seatFor(0, 'Ann'),
  seatFor(1, 'Bo'),
  seatFor(2, 'Cy'),
  seatFor(3, 'Bolt', { bot: 'normal' }),
];

const LOBBY: RoomState = {
  code: CODE,
  game: 'uno',
  phase: 'lobby',
  match: 0,
  connection: 'connected',
  id: 0,
  seat: 0,
  host: 0,
  locked: false,
  seats: FOUR_SEATS,
  latecomers: [],
  spectators: 0,
  minSeats: 2,
  maxSeats: 10,
  hasBots: true,
  options: {},
  obstacle: null,
  turnSeconds: 30,
  onTurn: [],
  turn: null,
  countdown: null,
};

/** Obeys every command. In a match, this client plays real Uno, and bots play the other seats. */
export class FakeRoom extends EventTarget {
  readonly channel = new EventTarget();
  /** What the element has asked for, oldest first. */
  readonly asked: (RoomCommand | { type: 'start' | 'leave' | 'close' })[] = [];
  state = LOBBY;
  #stopMatch?: () => void;

  constructor(state: Partial<RoomState> = {}) {
    super();
    this.update(state);
  }

  get code() {
    return this.state.code;
  }

  get seat() {
    return this.state.seat;
  }

  get token() {
    return this.state.id === null ? null : `token-of-${this.state.id}`;
  }

  /** What an `<arcade-room>` takes in place of the real `createRoom` and `joinRoom`. */
  get client() {
    const enter = () => Promise.resolve(this as Room);
    return { createRoom: enter, joinRoom: enter };
  }

  /** Changes the state, as the server would. */
  update(change: Partial<RoomState>) {
    const state = { ...this.state, ...change };
    const seat = state.seats.findIndex(({ id }) => id === state.id);
    this.state = { ...state, seat: seat < 0 ? null : seat };
    if (state.phase === 'lobby') this.#endMatch();
    else this.#stopMatch ??= this.#deal();
    this.dispatchEvent(new CustomEvent('change', { detail: this.state }));
  }

  async start() {
    this.asked.push({ type: 'start' });
    this.update({ phase: 'playing', match: this.state.match + 1 });
  }

  async send(command: RoomCommand) {
    this.asked.push(command);
    this.update(this.#effectOf(command));
  }

  async leave() {
    this.asked.push({ type: 'leave' });
    this.#endMatch();
  }

  close() {
    this.asked.push({ type: 'close' });
    this.#endMatch();
  }

  #effectOf(command: RoomCommand): Partial<RoomState> {
    const { seats, id, seat, phase } = this.state;
    const newId = Math.max(...seats.map((each) => each.id)) + 1;
    switch (command.type) {
      case 'set-options':
        return { options: { ...command.options } };
      case 'set-timer':
        return { turnSeconds: command.seconds };
      case 'add-bot':
        return { seats: [...seats, seatFor(newId, `Bot ${newId}`, { bot: command.level })] };
      case 'order':
        return { seats: command.ids.map((wanted) => seats.find((each) => each.id === wanted)!) };
      case 'remove':
        return { seats: seats.filter((each) => each.id !== command.id) };
      case 'make-host':
        return { host: command.id };
      case 'lock':
        return { locked: command.locked };
      case 'give-seat': {
        const { name, look } = this.state.latecomers.find((each) => each.id === command.id)!;
        return {
          seats: seats.with(command.seat, seatFor(command.id, name, { look })),
          latecomers: [],
        };
      }
      case 'set-look':
        return {
          seats: seats.map((each) => (each.id === id ? { ...each, look: command.look } : each)),
        };
      case 'resume':
        return {
          seats: seats.map((each) => (each.id === id ? { ...each, standIn: false } : each)),
        };
      case 'lobby':
        return { phase: 'lobby', turn: null, countdown: null };
      case 'ready':
      case 'rematch':
        return { seats: seats.map((each) => ({ ...each, ready: each.ready || each.id === id })) };
      case 'sit': {
        const member = seatFor(newId, command.name ?? 'Signed player');
        return phase === 'lobby'
          ? { id: newId, seats: [...seats, member] }
          : { id: newId, latecomers: [member] };
      }
      case 'react': {
        const detail = { id, seat, name: seats[seat ?? 0]!.name, reaction: command.reaction };
        this.dispatchEvent(new CustomEvent('reaction', { detail }));
        return {};
      }
    }
  }

  #deal() {
    const { seats, seat, options } = this.state;
    const players = seats.map(({ name }, at) =>
      at === seat ? { name } : { name, bot: 'easy' as const },
    );
    const looks = seats.map(({ look }) => look);
    const table = new EventTarget();
    const [model, view] = [openLine(table, 'uno'), openLine(this.channel, 'uno')];
    view.on('join', (join) => model.emit('join', join));
    view.on('intent', (intent) => model.emit('intent', intent));
    model.on('state', (state) => state.seat === seat && view.emit('state', state));
    model.on('status', (status) => view.emit('status', { ...status, seat, looks } as Status));
    const stop = connect(createUno({ seed: 3, ...options, players }), table, {
      bots: createUnoBot,
    });
    return () => {
      stop();
      view.emit('status', NO_MODEL);
      view.close();
    };
  }

  #endMatch() {
    this.#stopMatch?.();
    this.#stopMatch = undefined;
  }
}
