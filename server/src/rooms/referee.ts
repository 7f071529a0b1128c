import type { BotTurn } from '../../../channels/bots.js';
import type { Intent, Problem } from '../../../channels/protocol.js';
import type { RoomState } from '../../../channels/room.js';
import type { Services } from '../services.js';
import type { Audience } from './audience.js';
import { makeBotMove } from './bot-moves.js';
import { now, type Match } from './match.js';
import { INTERNAL_ERROR } from './refusals.js';
import { newSeed } from './secrets.js';
import type { StoredRoom } from './stored-room.js';

/** The least time before a move. A stand-in leaves time for whatever people may do out of turn. */
const DELAY_MS = { bot: 1000, standIn: 2000 };

const STALE = { code: 'stale-state', message: 'The game has moved on since that move was made.' };

export interface Move {
  readonly seat: number;
  readonly intent: Intent;
  /** That of the state on which it was made. */
  readonly version: number;
  readonly byBot?: boolean;
  /** Called once, with null if the move was accepted. */
  readonly answer: (problem: Problem<string> | null) => void;
}

const deadlineIn = (durationMs: number) => ({ endsAt: now() + durationMs, durationMs });

/** Keeps one match going: takes moves in order, times turns and rounds, and calls on bots. */
export class Referee {
  turn: RoomState['turn'] = null;
  countdown: RoomState['countdown'] = null;
  /** Names the turn that is being timed. */
  #turnKey = '';
  /** Moves that wait, in order of arrival, while `seat` has its moment. */
  #held: { seat: number; endsAt: number; version: number; moves: Move[] } | null = null;
  #bots: { key: string; stopper: AbortController } | null = null;

  constructor(
    readonly match: Match,
    private readonly room: StoredRoom,
    private readonly audience: Audience,
    private readonly services: Services,
    /** Runs a job in the room's queue. */
    private readonly enqueue: (job: () => Promise<void>) => void,
  ) {}

  /** A match waits while none of its players is there. */
  get #isRunning() {
    return !this.match.results && this.room.record.seats.some(({ id }) => this.audience.of(id));
  }

  async submit(move: Move) {
    const { seat, intent } = move;
    const { room, match } = this;
    if (move.version !== room.version) return move.answer(STALE);

    if (!move.byBot && intent.type === match.hooks.online.nextRound()?.type) {
      const { id } = room.record.seats[seat]!;
      if (room.record.ready.includes(id)) return;
      room.record.ready.push(id);
      return room.saveSteps();
    }

    this.#held ??= this.#holdFor(intent);
    if (!this.#held || this.#held.seat === seat) return this.#play(move);
    if (this.#held.moves.some((other) => other.seat === seat)) return move.answer(STALE);
    this.#held.moves.push(move);
  }

  /** Does one thing whose time has come. False if there was none. */
  async act(): Promise<boolean> {
    const { room, match } = this;
    const held = this.#held;
    if (held && (held.endsAt <= now() || held.version !== room.version)) {
      this.#held = null;
      for (const move of held.moves) await this.#play(move);
      return true;
    }
    if (!this.#isRunning) return false;
    if (match.wakesAt <= now()) {
      match.wake();
      room.version++;
      await room.saveSteps();
      return true;
    }
    const intent = match.hooks.online.nextRound();
    const isTime = () => (this.countdown?.endsAt ?? Infinity) <= now();
    if (!intent || !(isTime() || isEveryoneReady(room, this.audience))) return false;
    const outcome = match.play(intent);
    if (!outcome.ok) throw new Error(outcome.error.message, { cause: outcome.error.cause });
    this.countdown = null;
    room.record.ready = [];
    room.version++;
    await room.saveSteps();
    return true;
  }

  /** Sets the deadlines and the bots for the game as it stands. Gives when it must next be called. */
  plan(): number {
    const { match, room } = this;
    const isRunning = this.#isRunning;
    const isBetweenRounds = isRunning && !!match.hooks.online.nextRound();
    const { countdownSeconds } = this.services.config.limits;
    this.countdown = isBetweenRounds
      ? (this.countdown ?? deadlineIn(countdownSeconds * 1000))
      : null;

    const isInPlay = isRunning && !isBetweenRounds;
    const waited = isInPlay ? match.hooks.online.waitingFor([...room.record.seats.keys()]) : [];
    const time = now();
    this.#timeTurn(waited);
    this.#callBots(isInPlay ? this.#botTurns(waited, time) : []);

    return Math.min(
      this.turn && this.turn.endsAt > time ? this.turn.endsAt : Infinity,
      this.countdown?.endsAt ?? Infinity,
      this.#held?.endsAt ?? Infinity,
      isRunning ? match.wakesAt : Infinity,
    );
  }

  stop() {
    this.#callBots([]);
    for (const move of this.#held?.moves.splice(0) ?? []) move.answer(STALE);
  }

  #holdFor(intent: Intent) {
    const grace = this.match.hooks.online.grace(intent);
    const member = grace && this.room.record.seats[grace.seat];
    if (!member || !this.audience.of(member.id)) return null;
    const endsAt = this.match.movedAt + grace.ms;
    return endsAt > now()
      ? { seat: grace.seat, endsAt, version: this.room.version, moves: [] }
      : null;
  }

  async #play({ seat, intent, version, byBot, answer }: Move) {
    if (version !== this.room.version) return answer(STALE);
    const outcome = this.match.play(intent);
    if (outcome.ok) {
      this.room.version++;
      await this.room.saveSteps();
      this.services.metrics.moves.inc();
      // A person who is in the middle of a turn gets the whole time again for the rest.
      if (!byBot && this.turn?.seats.includes(seat)) this.#turnKey = '';
      return answer(null);
    }
    const { code, message, cause } = outcome.error;
    if (code !== 'internal-error') return answer({ code, message });
    answer(INTERNAL_ERROR);
    throw new Error(message, { cause });
  }

  #timeTurn(waited: readonly number[]) {
    const { record, game } = this.room;
    const canStandIn = !!game.bots || 'legal' in this.match.model;
    const seats = waited.filter((seat) => {
      const member = record.seats[seat]!;
      return canStandIn && !member.bot && !this.audience.isAbsent(member);
    });
    const key = `${record.turnSeconds}:${seats.join()}`;
    if (key === this.#turnKey) return;
    this.#turnKey = key;
    const isTimed = record.turnSeconds > 0 && seats.length > 0;
    this.turn = isTimed ? { seats, ...deadlineIn(record.turnSeconds * 1000) } : null;
  }

  /** The game's own bots, and then one for each seat that it waits for in vain. */
  #botTurns(waited: readonly number[], time: number): BotTurn[] {
    const { seats } = this.room.record;
    const turns = this.match.hooks.botTurns().filter(({ seat }) => seats[seat]?.bot);
    const isOverdue = !!this.turn && this.turn.endsAt <= time;
    for (const seat of waited) {
      const member = seats[seat]!;
      const needsBot = member.bot || isOverdue || this.audience.isAbsent(member);
      if (!needsBot || turns.some((turn) => turn.seat === seat)) continue;
      const level = member.bot ?? 'normal';
      const delayMs = member.bot ? DELAY_MS.bot : DELAY_MS.standIn;
      turns.push({ seat, name: member.name, level, seed: newSeed(), delayMs });
    }
    return turns;
  }

  #callBots(turns: readonly BotTurn[]) {
    const { version } = this.room;
    const key = turns.length ? `${version}:${turns.map(({ seat }) => seat).join()}` : undefined;
    if (key === this.#bots?.key) return;
    this.#bots?.stopper.abort();
    this.#bots = key ? { key, stopper: new AbortController() } : null;
    if (!this.#bots) return;

    const { signal } = this.#bots.stopper;
    const play = (intent: Intent) =>
      new Promise<boolean>((resolve) => {
        const { seat } = intent as { seat: number };
        const answer: Move['answer'] = (problem) => resolve(!problem);
        this.enqueue(async () => {
          if (signal.aborted) resolve(false);
          else await this.submit({ seat, intent, version, byBot: true, answer });
        });
      });
    makeBotMove(this.services, this.match, turns, play, signal).catch((err: unknown) =>
      this.services.log.error({ err }, 'a bot failed'),
    );
  }
}

/** Whether all the players whom the room still waits for are ready, and at least one is. */
export function isEveryoneReady({ record }: StoredRoom, audience: Audience) {
  const present = record.seats.filter((member) => !member.bot && !audience.isAbsent(member));
  return present.length > 0 && present.every(({ id }) => record.ready.includes(id));
}
