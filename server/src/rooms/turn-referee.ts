import type { GameName, Intent } from '../../../channels/protocol.js';
import type { RoomState } from '../../../channels/room.js';
import { BotDriver } from '../../../kit/match/bot-driver.js';
import { STALE } from '../../../kit/match/engine.js';
import { hasCounted } from '../../../kit/match/receipts.js';
import { waitingFor } from '../../../kit/match/waiting-for.js';
import type { Services } from '../services.js';
import type { Audience } from './audience.js';
import { now, type RoomMatch } from './match.js';
import type { Referee, RoomMove } from './referee.js';
import { INTERNAL_ERROR } from './refusals.js';
import { botTurns, roomBots } from './room-bots.js';
import type { StoredRoom } from './stored-room.js';
import { turnsAreSecret } from './turn-secrecy.js';
import { deadlineIn, TurnTimer } from './turn-timer.js';

/** A game's clock is stored at every waking, so it wakes no more often than this. */
const SHORTEST_WAKE_MS = 50;

/** Hosts a room's engine: it stores each step, times turns and rounds, and has bots stand in. */
export class TurnReferee implements Referee {
  countdown: RoomState['countdown'] = null;
  waited: readonly number[] = [];
  readonly hasSecretTurns: boolean;
  readonly #timer = new TurnTimer();
  readonly #bots: BotDriver<GameName>;
  /** Moves that wait, in order of arrival, while `seat` has its moment. */
  #held: { seat: number; endsAt: number; version: number; moves: RoomMove[] } | null = null;
  /** The last move that was made for someone whose time had run out. */
  #timedOut?: { seat: number; version: number };
  #movedAt = now();
  #tickedAt = -Infinity;
  #wakesAt = Infinity;
  /** The version on which a tick threw. The clock stands until a move, or every tick would throw. */
  #clockFailedOn?: number;

  constructor(
    readonly match: RoomMatch,
    private readonly room: StoredRoom,
    private readonly audience: Audience,
    private readonly services: Services,
    /** Runs a job in the room's queue. */
    enqueue: (job: () => Promise<void>) => void,
  ) {
    const host = roomBots(services, match.model, (move, isWanted, answer) =>
      enqueue(async () => {
        if (isWanted()) await this.submit({ ...move, seat: move.seat!, byBot: true, answer });
      }),
    );
    this.#bots = new BotDriver(match.engine, host);
    this.hasSecretTurns = turnsAreSecret(match.model);
  }

  get turn() {
    return this.#timer.turn;
  }

  isStandIn(seat: number) {
    return !this.room.record.seats[seat]!.bot && this.#isLeftToBots(seat);
  }

  get playedFor() {
    return this.#timedOut?.version === this.match.engine.version ? this.#timedOut.seat : null;
  }

  resume(seat: number) {
    this.#timer.resume(seat);
  }

  async submit(move: RoomMove) {
    const { seat, intent, seen = Infinity, byBot, answer } = move;
    const { room, match } = this;
    if (seen < match.dealtAt) return answer({ ok: false, error: STALE });
    if (hasCounted(move, match.engine.receipts[seat])) return;
    if (!byBot) this.resume(seat);

    if (!byBot && (intent as Intent).type === this.#nextRound?.type) {
      const { id } = room.record.seats[seat]!;
      if (room.record.ready.includes(id)) return;
      return room.markReady(id);
    }

    this.#held ??= this.#holdFor(intent as Intent);
    if (!this.#held || this.#held.seat === seat) return this.#play(move);
    this.#held.moves.push(move);
  }

  async act(): Promise<boolean> {
    const { room } = this;
    const { engine } = this.match;
    const held = this.#held;
    if (held && (held.endsAt <= now() || held.version !== engine.version)) {
      this.#held = null;
      for (const move of held.moves) await this.#play(move);
      return true;
    }
    if (!this.#isRunning) return false;
    if (this.#wakesAt <= now()) {
      const { version } = engine;
      [this.#tickedAt, this.#wakesAt] = [now(), Infinity];
      try {
        engine.clock.tick();
      } catch (err) {
        this.#clockFailedOn = version;
        this.services.log.error({ err, room: room.claim.code }, 'a rule failed');
      }
      if (engine.version !== version) await room.saveSteps();
      return true;
    }
    const intent = this.#nextRound;
    const isTime = () => (this.countdown?.endsAt ?? Infinity) <= now();
    if (!intent || !(isTime() || isEveryoneReady(room, this.audience))) return false;
    const outcome = engine.submit({ intent });
    if (!outcome.ok) throw new Error(outcome.error.message, { cause: outcome.error.cause });
    this.#movedAt = now();
    this.countdown = null;
    room.record.ready = [];
    await room.saveSteps();
    return true;
  }

  plan(): number {
    const { model, engine } = this.match;
    const { seats, turnSeconds } = this.room.record;
    const time = now();
    const isRunning = this.#isRunning;
    const isBetweenRounds = isRunning && !!this.#nextRound;
    const { countdownSeconds } = this.services.config.limits;
    this.countdown = isBetweenRounds
      ? (this.countdown ?? deadlineIn(countdownSeconds * 1000))
      : null;

    const isInPlay = isRunning && !isBetweenRounds;
    this.waited = isInPlay ? waitingFor(model.match(), [...seats.keys()]) : [];
    const canStandIn = !!(model.rules.bots ?? model.rules.legal);
    const people = this.waited.filter((seat) => canStandIn && !this.#isLeftToBots(seat));
    this.#timer.follow(people, turnSeconds);
    const unmanned = this.waited.filter(
      (seat) => this.#isLeftToBots(seat) || this.#timer.isOverdue(seat),
    );
    this.#bots.drive(isInPlay ? botTurns(model, seats, unmanned, this.waited.length > 1) : []);

    const dueMs = engine.clock.run(isRunning && this.#clockFailedOn !== engine.version);
    this.#wakesAt = Math.max(time + (dueMs ?? Infinity), this.#tickedAt + SHORTEST_WAKE_MS);
    return Math.min(
      this.turn && this.turn.endsAt > time ? this.turn.endsAt : Infinity,
      this.countdown?.endsAt ?? Infinity,
      this.#held?.endsAt ?? Infinity,
      this.#wakesAt,
    );
  }

  stop() {
    this.#bots.drive([]);
    for (const move of this.#held?.moves.splice(0) ?? []) move.answer({ ok: false, error: STALE });
  }

  /** A match waits while none of its players is there. */
  get #isRunning() {
    return !this.match.isOver && this.room.record.seats.some(({ id }) => this.audience.of(id));
  }

  get #online() {
    return this.match.model.rules.online;
  }

  get #state() {
    return this.match.model.match().state;
  }

  get #nextRound() {
    return this.#online.nextRound?.(this.#state);
  }

  #isLeftToBots(seat: number) {
    const member = this.room.record.seats[seat]!;
    return !!member.bot || this.audience.isAbsent(member) || this.#timer.isIdle(seat);
  }

  #holdFor(intent: Intent) {
    const grace = this.#online.grace?.(this.#state, intent);
    const member = grace && this.room.record.seats[grace.seat];
    if (!member || !this.audience.of(member.id)) return null;
    const endsAt = this.#movedAt + grace.ms;
    const { version } = this.match.engine;
    return endsAt > now() ? { seat: grace.seat, endsAt, version, moves: [] } : null;
  }

  async #play(move: RoomMove) {
    const { seat, seen = Infinity, byBot, standIn, answer } = move;
    const { engine, model } = this.match;
    const isLate = seen < engine.version && !model.rules.clock;
    const outcome = engine.submit(move);
    if (outcome.ok) {
      this.#movedAt = now();
      if (standIn && this.#timer.isOverdue(seat))
        this.#timedOut = { seat, version: engine.version };
      if (!byBot) this.#timer.personMoved(seat);
      else if (standIn && !this.#online.midTurn?.(this.#state)) this.#timer.standInMoved(seat);
      await this.room.saveSteps();
      this.services.metrics.moves.inc();
      return answer(outcome);
    }
    const { code, message, cause } = outcome.error;
    if (code === 'internal-error') {
      this.services.log.error({ err: cause, room: this.room.claim.code }, 'a rule failed');
      return answer({ ok: false, error: INTERNAL_ERROR });
    }
    const isOvertaken = isLate && code !== 'bad-intent' && code !== STALE.code;
    const overtaken = { code: STALE.code, message: `Another move came first. ${message}` };
    answer(isOvertaken ? { ok: false, error: overtaken } : outcome);
  }
}

/** Whether all the players whom the room still waits for are ready, and at least one is. */
export function isEveryoneReady({ record }: StoredRoom, audience: Audience) {
  const present = record.seats.filter((member) => !member.bot && !audience.isAbsent(member));
  return present.length > 0 && present.every(({ id }) => record.ready.includes(id));
}
