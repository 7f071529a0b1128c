import type { GameName } from '../channels/protocol.js';
import type { Replay, Verdict } from '../channels/replay.js';
import { GAMES } from './games.js';
import { messageOf } from './shared/intents.js';
import { openReplay, playThrough, type AnyDefinition } from './shared/playback.js';
import { ReplayError } from './shared/read-replay.js';

export interface VerifyOptions {
  /** Definitions from `defineGame`, beside the kit's own three. */
  readonly games?: readonly AnyDefinition[];
}

/** Plays a replay, or its JSON text, through, and gives the result. Never throws. */
export function verify<G extends GameName>(replay: Replay<G>, options?: VerifyOptions): Verdict<G>;
export function verify(replay: unknown, options?: VerifyOptions): Verdict;
export function verify(input: unknown, options?: VerifyOptions): Verdict {
  try {
    const games = [...(options?.games ?? []), ...Object.values(GAMES)];
    const { replay, result } = playThrough(openReplay(input, games));
    return { ok: true, game: replay.game, options: replay.options, result };
  } catch (cause) {
    const error =
      cause instanceof ReplayError
        ? { code: cause.code, message: cause.message }
        : ({
            code: 'internal-error',
            message: `Verifying failed: ${messageOf(cause)}`,
            cause,
          } as const);
    return { ok: false, error };
  }
}
