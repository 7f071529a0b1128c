import type { Verdict } from '../../channels/replay.js';
import { messageOf } from '../rules/intents.js';
import type { AnyDefinition } from '../rules/definition.js';
import { openReplay, playThrough } from './playback.js';
import { ReplayError } from './read-replay.js';

/** Like `verify`, but it knows only these games, and so loads no other. Never throws. */
export function verifyWith(games: readonly AnyDefinition[], input: unknown): Verdict {
  try {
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
