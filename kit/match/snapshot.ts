// A match as plain JSON: its save, and beside that what its replay will be made from.
import * as v from 'valibot';
import type { AnyGame, GameName, Save } from '../../channels/protocol.js';
import type { CompleteRules } from '../rules/defaults.js';
import type { GameDefinition } from '../rules/definition.js';
import { GameError } from '../rules/game-error.js';
import { impossibleSave, openSave, readEnvelope, writeSave } from '../rules/saves.js';
import { Match, rulesVersion } from './match.js';
import { MoveLog } from './move-log.js';
import { newOrigin, UNKNOWN_ORIGIN, type Origin } from './origin.js';
import { openReplay, playSteps } from './playback.js';
import { readReplay, ReplayError } from './read-replay.js';

/** A longer recording is not stored beside its save, so that it cannot crowd the game out. */
const MAX_STORED_STEPS = 100_000;
/** The field of a game's own save in which the kit keeps the players. */
const OPTIONS = 'arcade:options';

export function saveMatch<G extends AnyGame>(match: Match<G>): Save<G> {
  const { rules, state, origin } = match;
  if (rules.save) {
    const save = writeSave(rules.name, rules.save, state);
    if (!rules.players) return save;
    const seed = origin.freshSeed ? null : origin.options.seed;
    return { ...save, [OPTIONS]: { ...structuredClone(origin.options), seed } };
  }
  const replay = match.recording();
  if (!replay) throw new GameError('save-too-large', 'The game is too long to be saved.');
  return writeSave(rules.name, {}, { replay });
}

/** What a save leaves out. */
export function originOf<G extends AnyGame>(match: Match<G>) {
  const isWanted = match.rules.save && !match.isSecret && match.log.length <= MAX_STORED_STEPS;
  return { replay: isWanted ? match.recording() : null, day: match.origin.day };
}

/** A bad `origin` is ignored: a game is worth having back even without its recording. */
export function loadMatch(game: GameDefinition, input: unknown, origin: unknown) {
  const { rules } = game;
  const { [OPTIONS]: options, ...save } = readEnvelope(input, [game.name]);
  const kept = (origin ?? {}) as { replay?: unknown; day?: unknown };
  const day = v.is(v.pipe(v.string(), v.isoDate()), kept.day) ? kept.day : null;
  if (!rules.save) return openSave({ open: ({ replay }) => playBack(game, replay, day) }, save);

  const state = openSave(rules.save, save);
  const replay = readRecording(rules, kept.replay);
  if (!replay) return new Match(rules, state, { ...savedOrigin(rules, options), day });
  const { freshSeed } = replay;
  return new Match(rules, state, { options: replay.options, freshSeed, day }, MoveLog.from(replay));
}

function savedOrigin(rules: CompleteRules<GameName>, options: unknown): Origin {
  if (!rules.players) return UNKNOWN_ORIGIN;
  try {
    return newOrigin(rules.parseOptions(options), false);
  } catch (error) {
    throw impossibleSave(`its option ${(error as Error).message.slice(0, -1)}`);
  }
}

function readRecording(rules: CompleteRules<GameName>, value: unknown) {
  try {
    const replay = readReplay(value);
    return replay.game === rules.name && replay.rules === rulesVersion(rules) ? replay : null;
  } catch {
    return null;
  }
}

function playBack(game: GameDefinition, recording: unknown, day: string | null) {
  try {
    const opened = openReplay(recording, [game]);
    const match = playSteps(opened).match();
    match.origin = { ...match.origin, freshSeed: opened.replay.freshSeed, day };
    return match;
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const code = error.code === 'replay-too-new' ? 'save-too-new' : 'save-impossible';
    throw new GameError(code, `The save's recording cannot be played. ${error.message}`);
  }
}
