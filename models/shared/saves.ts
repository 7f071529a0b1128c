import type { Game, Save } from '../../channels/protocol.js';
import { GameError, quote } from './game-error.js';
import { Mismatch, type Parser } from './parsers.js';

const FORMAT = 'arcade-elements';
const VERSION = 1;
const MAX_SAVE_LENGTH = 1024 * 1024;

/** Wraps a copy of a game's fields in the envelope that all saves share. */
export const makeSave = <G extends Game>(game: G, fields: object) =>
  JSON.parse(JSON.stringify({ format: FORMAT, version: VERSION, game, ...fields })) as Save<G>;

/** Checks the envelope of a save for one of `games`, and gives a copy of the save. */
export function readSave<G extends Game>(input: unknown, games: readonly G[]): Save<G> {
  const save = parseJson(input) as Partial<Save<G>> | null;
  if (save?.format !== FORMAT) throw unreadable(`its format is not "${FORMAT}"`);
  if (typeof save.version === 'number' && save.version > VERSION) {
    throw new GameError(
      'save-too-new',
      `The save is of version ${save.version}, newer than this release reads (${VERSION}).`,
    );
  }
  if (save.version !== VERSION) throw unreadable(`its version is ${quote(save.version)}`);
  if (!games.includes(save.game!)) {
    throw new GameError(
      'save-other-game',
      `The save is of another game: ${quote(save.game)}, not ${games.join(' or ')}.`,
    );
  }
  return save as Save<G>;
}

/** Checks the shape of a save's fields. */
export function parseFields<T>(parse: Parser<T>, save: unknown): T {
  try {
    return parse(save);
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    throw impossible(`${error.path.join('.')} is ${quote(error.value)}; it takes ${error.message}`);
  }
}

/** For a save that is well formed, and that no game could have led to. */
export const impossible = (cause: string) =>
  new GameError('save-impossible', `The save is impossible: ${cause}.`);

const unreadable = (cause: string) =>
  new GameError('save-unreadable', `The save cannot be read: ${cause}.`);

function parseJson(input: unknown): unknown {
  try {
    const text = typeof input === 'string' ? input : JSON.stringify(input);
    // `trim` also takes off a byte order mark.
    if (text.length <= MAX_SAVE_LENGTH) return JSON.parse(text.trim());
  } catch {
    throw unreadable('it is cut short, or is not JSON');
  }
  throw new GameError('save-too-large', 'The save is too large: the limit is 1 MB.');
}
