import type { GameName } from '../../../channels/protocol.js';
import type { InputMessage, PredictorMessage } from '../../../channels/real-time.js';
import { forbid } from '../../../channels/seats.js';
import { BotDriver } from '../../../kit/match/bot-driver.js';
import { STALE } from '../../../kit/match/engine.js';
import { refusalOf } from '../../../kit/match/model.js';
import { waitingFor } from '../../../kit/match/waiting-for.js';
import { Decoder } from '../../../kit/real-time/codebook.js';
import { TICK_MS } from '../../../kit/real-time/ticks.js';
import { hasBots } from '../../../kit/rules/defaults.js';
import type { Services } from '../services.js';
import type { Audience } from './audience.js';
import { returnToLobby } from './commands.js';
import type { Connection } from './connection.js';
import { now, type RoomMatch } from './match.js';
import type { Referee, RoomMove } from './referee.js';
import { INTERNAL_ERROR } from './refusals.js';
import { botTurns, roomBots } from './room-bots.js';
import { seatLatecomer, seatOf } from './roster.js';
import type { StoredRoom } from './stored-room.js';
import { Ticker, type SeatIntent } from './ticker.js';

const STORE_EVERY_TICKS = 24;
/** For a client that does not run the rules. */
const STATE_EVERY_MS = 50;
/** A follower that is silent for this long has a hidden tab, or has stalled. */
const SILENT_MS = 1500;
const MOST_FAILURES = 3;

/** The number of a room's match, once for each failure. Each failure brings a new referee. */
const failedMatches = new WeakMap<StoredRoom, number[]>();

/** Hosts the engine of a game that its clients predict: it takes their inputs, and stores the play. */
export class RealTimeReferee implements Referee {
  readonly turn = null;
  readonly playedFor = null;
  readonly waited = [];
  readonly #ticker: Ticker;
  readonly #bots: BotDriver<GameName>;
  readonly #decoders = new WeakMap<Connection, Decoder>();

  constructor(
    readonly match: RoomMatch,
    private readonly room: StoredRoom,
    private readonly audience: Audience,
    private readonly services: Services,
    /** Runs a job in the room's queue. */
    private readonly enqueue: (job: () => void) => void,
  ) {
    this.#ticker = new Ticker(match, services.metrics, () => this.#wakeRoom());
    const host = roomBots(services, match.model, (move, isWanted, answer) =>
      enqueue(() => isWanted() && this.submit({ ...move, seat: move.seat!, answer })),
    );
    this.#bots = new BotDriver(match.engine, host);
  }

  get countdown() {
    return this.#ticker.countdown;
  }

  predicts(connection: Connection) {
    return !this.match.isOver && this.#ticker.followers.has(connection);
  }

  isStandIn(seat: number) {
    const isPerson = !this.room.record.seats[seat]!.bot;
    return isPerson && !this.#isThere(seat) && hasBots(this.match.model.rules);
  }

  /** A move of a bot, or of a client that does not predict, counts as soon as it can. */
  submit({ intent, seen = Infinity, answer }: RoomMove) {
    const { tick } = this.#ticker.ticks;
    const refusal = seen < this.match.dealtAt ? STALE : this.#take(intent, tick, answer);
    if (refusal) answer({ ok: false, error: refusal });
  }

  hear(connection: Connection, message: PredictorMessage) {
    if (this.match.isOver) return;
    const seat = seatOf(this.room.record, connection.id);
    try {
      if ('type' in message) this.#hearRequest(connection, seat, message);
      else this.#hearInput(connection, seat, message);
    } catch (cause) {
      this.#ticker.failure = { cause };
      this.#wakeRoom();
    }
  }

  async act() {
    const { room } = this;
    const ticker = this.#ticker;
    if (ticker.failure) return this.#fail(ticker.failure.cause);
    const { tick } = ticker.ticks;
    const hasSeated = this.#isRunning && this.#seatLatecomer();
    const isDue = ticker.unstoredTicks >= (this.#isRunning ? STORE_EVERY_TICKS : 1);
    if (hasSeated) await room.save();
    else if (isDue) await room.saveSteps();
    else return false;
    ticker.stored(tick);
    return hasSeated;
  }

  plan() {
    const { model } = this.match;
    const { seats } = this.room.record;
    const { connections } = this.audience;
    const ticker = this.#ticker;
    const isRunning = this.#isRunning;
    ticker.followers.keepOnly((connection) => this.audience.has(connection));
    ticker.turn(isRunning);
    const isInPlay = isRunning && !ticker.countdown;
    const { online } = model.rules;
    for (const [seat, { bot }] of isInPlay ? seats.entries() : []) {
      const intent = !bot && online.standIn?.(ticker.ticks.state, seat, !this.#isThere(seat));
      if (intent) ticker.give(intent);
    }
    const waited = isInPlay && !online.standIn ? waitingFor(model.match(), [...seats.keys()]) : [];
    const unmanned = waited.filter((seat) => !this.#isThere(seat));
    this.#bots.drive(isInPlay ? botTurns(model, seats, unmanned, true) : []);
    if (!isRunning) return Infinity;
    const needsStates = isInPlay && !connections.every((one) => this.predicts(one));
    const storeInMs = (STORE_EVERY_TICKS - ticker.unstoredTicks + 1) * TICK_MS;
    return now() + (needsStates ? STATE_EVERY_MS : storeInMs);
  }

  stop() {
    this.#ticker.turn(false);
    this.#bots.drive([]);
  }

  /** A match waits while none of its players is there. */
  get #isRunning() {
    return !this.match.isOver && this.room.record.seats.some((_, seat) => this.#isThere(seat));
  }

  #isThere(seat: number | null) {
    const member = this.room.record.seats[seat ?? -1];
    const connection = member && this.audience.of(member.id);
    return !!connection && now() - this.#ticker.followers.heardAt(connection) < SILENT_MS;
  }

  #wakeRoom() {
    this.enqueue(() => {});
  }

  /** The room goes back to what is stored, where other inputs may avoid the fault; but not for ever. */
  async #fail(err: unknown) {
    const { room } = this;
    const { matches } = room.record;
    const failures = [...(failedMatches.get(room) ?? []).filter((one) => one === matches), matches];
    failedMatches.set(room, failures);
    if (failures.length < MOST_FAILURES) throw err;
    this.services.log.error({ err, room: room.claim.code }, 'a match keeps failing, and is ended');
    returnToLobby(room, this.audience);
    await room.save();
    return true;
  }

  #hearRequest(
    connection: Connection,
    seat: number | null,
    message: Exclude<PredictorMessage, InputMessage>,
  ) {
    const ticker = this.#ticker;
    const { followers } = ticker;
    const was = [followers.has(connection), this.#isThere(seat)].join();
    if (message.type === 'sync') followers.add(connection, seat, ticker.latestOf(seat));
    else if (message.type === 'unsync') followers.keepOnly((other) => other !== connection);
    else {
      followers.heard(connection);
      connection.send({ type: 'time', at: message.at, ms: ticker.ms, run: ticker.run });
    }
    if (was !== [followers.has(connection), this.#isThere(seat)].join()) this.#wakeRoom();
  }

  #hearInput(connection: Connection, seat: number | null, [tick, ...coded]: InputMessage) {
    if (!this.predicts(connection)) return;
    const decoder = this.#decoders.get(connection) ?? new Decoder();
    this.#decoders.set(connection, decoder);
    const intent = decoder.decode(coded);
    const refusal = forbid(seat, intent, this.room.game.moves) ?? this.#take(intent, tick);
    if (refusal) connection.refuse({ type: 'move', version: 0, intent }, refusal);
  }

  /** Gives why not. A predicting client needs no `answer`, since it plays the input too. */
  #take(intent: unknown, tick: number, answer?: RoomMove['answer']) {
    const { game, rules } = this.match.model;
    try {
      rules.parseIntent(intent);
    } catch (error) {
      return refusalOf(game, error);
    }
    this.services.metrics.moves.inc();
    return this.#ticker.take(intent as SeatIntent, tick, (outcome) => {
      if (outcome.ok || outcome.error.code !== 'internal-error') return answer?.(outcome);
      const { code: room } = this.room.claim;
      this.services.log.error({ err: outcome.error.cause, room }, 'a rule failed');
      answer?.({ ok: false, error: INTERNAL_ERROR });
    });
  }

  /** Gives the next seat, or else a bot's, to someone who waits, if the rules find it safe. */
  #seatLatecomer() {
    const { record } = this.room;
    const { online } = this.match.model.rules;
    const member = record.latecomers.find(({ id }) => this.audience.of(id));
    const { seats } = record;
    const seat =
      seats.length < online.maxSeats ? seats.length : seats.findLastIndex(({ bot }) => bot);
    if (!member || seat < 0) return false;
    const intent = online.join?.(this.#ticker.ticks.state, seat, { name: member.name });
    if (!intent || !this.#ticker.give(intent)) return false;
    seatLatecomer(record, member, seat);
    return true;
  }
}
