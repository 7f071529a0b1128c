import type { AnyGame } from '../../channels/protocol.js';
import type { Match } from '../match/match.js';
import { openReplay, playSteps } from '../match/playback.js';
import { ReplayError } from '../match/read-replay.js';
import { dayOf } from '../match/snapshot.js';
import { goOnAfterReload } from './defaults.js';
import type { AnyDefinition, CompleteRules } from './definition.js';
import { GameError } from './game-error.js';
import { openSave, writeSave } from './saves.js';

/** Saves a game that has no `save` as its recording, and checks such a save by playing it. */
export function withRecordedSaves<G extends AnyGame>(rules: CompleteRules<G>): CompleteRules<G> {
  if (rules.save) return rules;
  return {
    ...rules,
    storage: rules.storage ?? goOnAfterReload(rules),
    saveOf(match) {
      const replay = match.recording();
      if (!replay) throw new GameError('save-too-large', 'The game is too long to be saved.');
      return writeSave(rules.name, {}, { replay });
    },
    matchOf: (game, save, origin) =>
      openSave({ open: ({ replay }) => playBack<G>(game, replay, dayOf(origin)) }, save),
  };
}

function playBack<G extends AnyGame>(game: AnyDefinition, recording: unknown, day: string | null) {
  try {
    const opened = openReplay(recording, [game]);
    const match = playSteps(opened).match();
    match.origin = { ...match.origin, freshSeed: opened.replay.freshSeed, day };
    return match as unknown as Match<G>;
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const code = error.code === 'replay-too-new' ? 'save-too-new' : 'save-impossible';
    throw new GameError(code, `The save's recording cannot be played. ${error.message}`);
  }
}
