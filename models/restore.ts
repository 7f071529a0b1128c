import type { DefinedModel } from '../kit/rules/definition.js';
import type { Game, Save } from '../channels/protocol.js';
import { GAMES } from './games.js';
import { readEnvelope } from '../kit/rules/saves.js';
import type { UnoModel } from './uno/uno.js';

type ModelOf<G extends Game> = G extends 'uno' ? UnoModel & DefinedModel<G> : DefinedModel<G>;

/** A model that goes on from a save of any game. Throws an error that names the cause. */
export function restore<G extends Game>(save: Save<G>): ModelOf<G>;
export function restore(save: string | object): ModelOf<Game>;
export function restore(input: string | object): unknown {
  const save = readEnvelope(input, Object.keys(GAMES) as Game[]);
  return GAMES[save.game].restore(save);
}
