import type { TickerMessage } from '../channels/real-time.js';
import type { PlayerOptions, RoomState } from '../channels/room.js';
import type { Predictor, PredictorHost } from '../kit/real-time/predictor.js';
import type { AnyDefinition, GameDefinition } from '../kit/rules/definition.js';
import { BUILT_IN_GAMES } from './built-in-games.js';
import { toJson } from './ticket.js';

const RETRY_MS = 5000;

export type FindRules = (game: string) => Promise<AnyDefinition | undefined>;

type Sources = Pick<PlayerOptions, 'games'> & { readonly findRules?: FindRules };

/**
 * Fetches a real-time game's rules and the predictor, and keeps one for each match. Until they have
 * come, and without them, the client shows the server's states.
 */
export class RealTime {
  #create?: (seat: number | null) => Predictor;
  #loadAt = 0;
  #hasLoadFailed = false;
  #predictor?: Predictor;
  /** Names the match and the seat that the predictor is for. */
  #key = '';
  #room?: RoomState;
  #hadStates = false;
  #isClosed = false;

  constructor(
    private readonly sources: Sources,
    private readonly host: PredictorHost,
  ) {}

  /** After a failed download, each input waits for a round trip until the next try succeeds. */
  get isLagging() {
    return this.#predictor?.isLagging ?? (this.#hasLoadFailed && this.#room?.phase === 'playing');
  }

  /** Call it after each update. `hasStates` says whether the server is sending them. */
  follow(room: RoomState, hasStates: boolean, isNewSocket: boolean) {
    const hasLostTrack = isNewSocket || (hasStates && !this.#hadStates);
    const wasLagging = this.isLagging;
    [this.#room, this.#hadStates] = [room, hasStates];
    if (!room.realTime || this.#isClosed) return;
    const key = room.phase === 'playing' ? `${room.match} ${room.seat}` : '';
    if (!this.#create) void this.#load(room.game);
    else if (key !== this.#key) {
      this.#predictor?.stop();
      this.#predictor = key ? this.#create(room.seat) : undefined;
      this.#key = key;
      this.#predictor?.start();
    } else if (hasLostTrack) this.#predictor?.start();
    if (this.isLagging !== wasLagging) this.host.lagChanged();
  }

  /** Gives whether the predictor has taken this move of the seat's. */
  takes(intent: object) {
    const json = this.#predictor?.isActive && toJson(intent);
    if (json) this.#predictor!.input(JSON.parse(json));
    return !!json;
  }

  hear(message: TickerMessage) {
    this.#predictor?.hear(message);
  }

  states() {
    return this.#predictor?.states() ?? [];
  }

  close() {
    this.#isClosed = true;
    this.#predictor?.stop();
  }

  async #load(name: string) {
    if (performance.now() < this.#loadAt) return;
    this.#loadAt = Infinity;
    const { games, findRules } = this.sources;
    try {
      const game =
        games?.find((given) => given.name === name) ??
        (await findRules?.(name)) ??
        (await BUILT_IN_GAMES.get(name)?.());
      if (game) {
        const { Predictor } = await import('../kit/real-time/predictor.js');
        this.#create = (seat) => new Predictor(game as GameDefinition, seat, this.host);
        return this.follow(this.#room!, this.#hadStates, false);
      }
    } catch (cause) {
      console.warn(`The rules of "${name}" cannot be fetched, so it follows the server.`, cause);
      const wasLagging = this.isLagging;
      this.#hasLoadFailed = !this.#isClosed;
      if (this.isLagging !== wasLagging) this.host.lagChanged();
    }
    // The network may come back, and a game's script may come late.
    this.#loadAt = performance.now() + RETRY_MS;
  }
}
