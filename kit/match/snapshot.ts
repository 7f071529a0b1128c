// A match as plain JSON: its save, and beside that what its replay will be made from.
import * as v from 'valibot';
import type { AnyGame, Save } from '../../channels/protocol.js';
import type { GameDefinition } from '../rules/definition.js';
import { openSave } from '../rules/saves.js';
import { daySchema } from '../rules/schemas.js';
import { Match, rulesVersion } from './match.js';
import { MoveLog } from './move-log.js';
import { UNKNOWN_ORIGIN } from './origin.js';
import { readReplay } from './read-replay.js';

/** A longer recording is not stored beside its save, so that it cannot crowd the game out. */
const MAX_STORED_STEPS = 100_000;

type Kept = { readonly replay?: unknown; readonly day?: unknown } | null | undefined;

/** What a save leaves out. */
export function originOf<G extends AnyGame>(match: Match<G>) {
  const isWanted = match.rules.save && !match.isSecret && match.log.length <= MAX_STORED_STEPS;
  return { replay: isWanted ? match.recording() : null, day: match.origin.day };
}

export function dayOf(origin: unknown) {
  const day = (origin as Kept)?.day;
  return v.is(daySchema, day) ? day : null;
}

/** A bad `origin` is ignored: a game is worth having back even without its recording. */
export function loadMatch<G extends AnyGame>(
  { rules }: GameDefinition<G>,
  save: Save<G>,
  origin: unknown,
) {
  const state = openSave(rules.save!, save);
  const day = dayOf(origin);
  const replay = readRecording((origin as Kept)?.replay);
  if (replay?.game !== rules.name || replay.rules !== rulesVersion(rules)) {
    return new Match(rules, state, { ...UNKNOWN_ORIGIN, day });
  }
  const { options, freshSeed } = replay;
  return new Match(rules, state, { options, freshSeed, day }, MoveLog.from(replay));
}

function readRecording(value: unknown) {
  try {
    return readReplay(value);
  } catch {
    return null;
  }
}
