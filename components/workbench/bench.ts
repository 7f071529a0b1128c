import * as v from 'valibot';
import { BOT_LEVELS, type BotLevel } from '../../channels/bots.js';
import type { Party } from '../../channels/seats.js';
import type { GameDefinition } from '../../kit/rules/definition.js';
import { messageOf } from '../../kit/rules/intents.js';
import { numberedPlayers } from '../../kit/rules/players.js';
import { Host } from './host.js';
import { recordingSchema, type Recording, type Run } from './run.js';
import { SeatLink, type Message } from './seat-link.js';
import { Timeline } from './timeline.js';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'];
const MOST_MESSAGES = 200;
const UNLOGGED = ['ping', 'pong', 'hello', 'presence'];

const memorySchema = v.object({
  /** The page's `options` at the time, as JSON. */
  given: v.string(),
  recording: recordingSchema,
  position: v.number(),
  bots: v.record(v.string(), v.optional(v.picklist(BOT_LEVELS))),
  lagMs: v.number(),
  paused: v.boolean(),
});

export interface Settings {
  readonly bots: Readonly<Record<number, BotLevel | undefined>>;
  readonly lagMs: number;
  readonly paused: boolean;
}

export interface LoggedMessage extends Message {
  /** How many states in a row this one stands for, in a game with a clock. */
  readonly count: number;
}

/** A game on the workbench: its moves, its host and a link for each seat. It outlives a reload. */
export class Bench {
  /** Null if the rules cannot set the game up. `error` then says why. */
  table: { readonly timeline: Timeline; readonly host: Host } | null = null;
  error = '';
  links: readonly SeatLink[] = [];
  settings: Settings = { bots: {}, lagMs: 0, paused: false };
  /** Newest first. */
  messages: readonly LoggedMessage[] = [];
  /** Whether the moves on show were recorded earlier, and have just been played again. */
  isReplayed = false;

  readonly #changed: () => void;
  #lastRemembered: unknown[] = [];

  constructor(
    readonly game: GameDefinition,
    readonly options: Run['options'],
    changed: () => void,
    earlier?: Bench,
  ) {
    this.#changed = changed;
    const memory = this.#recall(earlier?.game.name === game.name ? earlier : undefined);
    if (!memory) this.deal();
    else {
      const { bots, lagMs, paused, recording, position } = memory;
      this.settings = { bots, lagMs, paused };
      this.open(recording, position);
      this.isReplayed = recording.steps.length > 0;
    }
  }

  /** A new game. By default it has as many players as the last. */
  deal({ seed = newSeed(), players = this.table?.host.seats.length }: Deal = {}) {
    const { online } = this.game.rules;
    const isFirst = !this.table;
    const isSeated = !this.game.moves.length || (isFirst && this.options.players);
    const seating = !isSeated && online.seating?.(namedPlayers(players ?? online.minSeats));
    const chosen = { ...this.options, ...seating, seed: (isFirst && this.options.seed) || seed };
    this.open({ options: chosen, steps: [], prints: [] });
  }

  open(recording: Recording, position = Infinity) {
    this.close();
    this.table = null;
    this.messages = [];
    this.isReplayed = false;
    try {
      const timeline = new Timeline(this.game, recording);
      if (position < timeline.reach) timeline.seek(position);
      const host = new Host(
        timeline,
        () => this.settings,
        () => this.#hostChanged(),
      );
      this.table = { timeline, host };
      this.#link(host);
    } catch (error) {
      this.error = messageOf(error);
      console.error(error);
    }
    this.#changed();
  }

  /** Opens a run with the bots and the clock held, so that it stays where it ends. */
  examine(recording: Recording) {
    this.settings = { ...this.settings, paused: true };
    this.open(recording);
  }

  seek(position: number) {
    if (!this.table) return;
    const { timeline, host } = this.table;
    const wasOver = timeline.model.match().isOver;
    host.seek(position);
    // A view keeps a result for as long as it keeps its channel.
    if (wasOver && !timeline.model.match().isOver) this.#link(host);
  }

  /** Goes on from the move on show, with the rules as they are now. */
  goOn() {
    this.table?.timeline.cut();
    this.isReplayed = false;
    this.set({ paused: false });
  }

  set(settings: Partial<Settings>) {
    this.settings = { ...this.settings, ...settings };
    this.table?.host.refresh();
  }

  nameOf(seat: Party) {
    if (seat == null) return seat === null ? 'Spectator' : 'Player';
    return this.table?.timeline.model.match().players[seat]?.name ?? `Seat ${seat}`;
  }

  close() {
    for (const link of this.links) link.close();
    this.links = [];
    this.table?.host.close();
  }

  #link({ seats, channel }: Host) {
    for (const link of this.links) link.close();
    const network = {
      lagMs: () => this.settings.lagMs,
      tap: (message: Message) => this.#log(message),
      changed: this.#changed,
    };
    const parties = [...(seats.length ? seats : [undefined]), null];
    this.links = parties.map((seat) => new SeatLink(this.game, channel, seat, network));
  }

  #log(message: Message) {
    if (UNLOGGED.includes(message.topic)) return;
    const last = this.messages.find(({ seat }) => seat === message.seat);
    const folds = !!this.game.rules.clock && message.topic === 'state' && last?.topic === 'state';
    this.messages = folds
      ? this.messages.map((each) => (each === last ? { ...message, count: last.count + 1 } : each))
      : [{ ...message, count: 1 }, ...this.messages.slice(0, MOST_MESSAGES - 1)];
    this.#changed();
  }

  #hostChanged() {
    const { timeline } = this.table!;
    // A clock changes the game in every frame, and nothing that is kept.
    const kept = [timeline.recording.prints, timeline.position, this.settings];
    if (kept.some((value, index) => value !== this.#lastRemembered[index])) {
      if (kept[0] !== this.#lastRemembered[0] && this.#lastRemembered.length)
        this.isReplayed = false;
      this.#lastRemembered = kept;
      this.#remember();
    }
    this.#changed();
  }

  get #key() {
    return `arcade-workbench:${this.game.name}`;
  }

  get #memory(): v.InferInput<typeof memorySchema> | undefined {
    if (!this.table) return undefined;
    const { position, recording } = this.table.timeline;
    const { options, steps, prints } = recording;
    return {
      ...this.settings,
      given: JSON.stringify(this.options),
      recording: { options, steps: [...steps], prints: [...prints] },
      position,
    };
  }

  #remember() {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#memory));
    } catch (error) {
      console.warn('<arcade-workbench> cannot keep its moves for the next reload.', error);
    }
  }

  #recall(earlier?: Bench) {
    try {
      const held = earlier && earlier.#memory;
      const memory = v.parse(memorySchema, held ?? JSON.parse(sessionStorage.getItem(this.#key)!));
      return memory.given === JSON.stringify(this.options) ? memory : undefined;
    } catch {
      return undefined;
    }
  }
}

interface Deal {
  readonly seed?: string;
  readonly players?: number;
}

/** Seats count from 0, so "Player 1" would sit in seat 0. */
const namedPlayers = (count: number) =>
  numberedPlayers(count).map(({ name }, seat) => ({ name: NAMES[seat] ?? name }));

/** Short enough to read out, and to put in a test. */
const newSeed = () => Math.random().toString(36).slice(2, 8);
