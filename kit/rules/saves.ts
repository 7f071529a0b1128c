import type * as v from 'valibot';
import type { AnyGame, Save } from '../../channels/protocol.js';
import { GameError, quote } from './game-error.js';
import { parseOr } from './schemas.js';

const FORMAT = 'arcade-elements';
const MB = 1024 * 1024;

/** A save's fields, of which nothing has been checked yet. */
export type SaveFields = Readonly<Record<string, unknown>>;

/** How a game's state `S` goes into a save, and comes out again. */
export interface SaveRules<S> {
  /** Checks a save of the present version, usually with `parseSave`, and gives its state. */
  open(save: SaveFields): S;
  /** The save's fields, as plain JSON, beside `format`, `version` and `game`. By default, the state. */
  write?(state: S): object;
  /** The first turns version 1 into version 2, and so on. The present version follows the last. */
  readonly migrations?: readonly ((save: SaveFields) => SaveFields)[];
}

/** Of a game's saves, or of its replays' rules. */
export const versionOf = (rules?: { readonly migrations?: readonly unknown[] }) =>
  (rules?.migrations?.length ?? 0) + 1;

/** A copy of the state, in the envelope that all saves share. */
export function writeSave<G extends AnyGame, S>(
  game: G,
  rules: Omit<SaveRules<S>, 'open'>,
  state: S,
) {
  const envelope = { format: FORMAT, version: versionOf(rules), game };
  const fields = rules.write ? rules.write(state) : state;
  return JSON.parse(JSON.stringify({ ...envelope, ...fields, ...envelope })) as Save<G>;
}

/** Checks that this is a save of one of `games`, and gives a copy of it. */
export function readEnvelope<G extends AnyGame>(
  input: unknown,
  games: readonly G[],
  mostMb = 1,
): Save<G> {
  const save = parseJson(input, mostMb) as Partial<Save<G>> | null;
  if (save?.format !== FORMAT) throw unreadable(`its format is not "${FORMAT}"`);
  if (!games.includes(save.game!)) {
    throw new GameError(
      'save-other-game',
      `The save is of another game: ${quote(save.game)}, not ${games.join(' or ')}.`,
    );
  }
  return save as Save<G>;
}

/** The state in a save of any version up to the present one. */
export function openSave<S>(rules: SaveRules<S>, save: SaveFields & { version: number }): S {
  const { version } = save;
  if (typeof version === 'number' && version > versionOf(rules)) {
    throw new GameError(
      'save-too-new',
      `The save is of version ${version}, newer than this release reads (${versionOf(rules)}).`,
    );
  }
  if (!Number.isInteger(version) || version < 1) {
    throw unreadable(`its version is ${quote(version)}`);
  }
  const steps = rules.migrations?.slice(version - 1) ?? [];
  return rules.open(steps.reduce<SaveFields>((fields, migrate) => migrate(fields), save));
}

/** Checks the shape of a save's fields. */
export const parseSave = <Schema extends v.GenericSchema>(schema: Schema, save: unknown) =>
  parseOr(schema, save, ({ path, value, takes, field }) => {
    const place = path.join('.').slice(0, 200);
    return impossibleSave(
      field ? `${place} is ${field}` : `${place} is ${quote(value)}; it takes ${takes}`,
    );
  });

/** For a save that is well formed, and that no game could have led to. */
export const impossibleSave = (cause: string) =>
  new GameError('save-impossible', `The save is impossible: ${cause}.`);

const unreadable = (cause: string) =>
  new GameError('save-unreadable', `The save cannot be read: ${cause}.`);

function parseJson(input: unknown, mostMb: number): unknown {
  try {
    const text = typeof input === 'string' ? input : JSON.stringify(input);
    // `trim` also takes off a byte order mark.
    if (text.length <= mostMb * MB) return JSON.parse(text.trim());
  } catch {
    throw unreadable('it is cut short, or is not JSON');
  }
  throw new GameError('save-too-large', `The save is too large: the limit is ${mostMb} MB.`);
}
