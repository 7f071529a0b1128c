import type { AnyGame } from '../channels/protocol.js';
import type { Replay, Verdict } from '../channels/replay.js';
import { GAMES } from './games.js';
import type { AnyDefinition } from '../kit/rules/definition.js';
import { verifyWith } from '../kit/match/playback.js';

export interface VerifyOptions {
  /** Definitions from `defineGame`, beside the kit's own three. */
  readonly games?: readonly AnyDefinition[];
}

/** Plays a replay, or its JSON text, through, and gives the result. Never throws. */
export function verify<G extends AnyGame>(replay: Replay<G>, options?: VerifyOptions): Verdict<G>;
export function verify(replay: unknown, options?: VerifyOptions): Verdict;
export function verify(input: unknown, options?: VerifyOptions): Verdict {
  return verifyWith([...[options?.games ?? []].flat(), ...Object.values(GAMES)], input);
}
