import type { Model } from '../channels/model.js';
import type { Game, Save } from '../channels/protocol.js';
import { openDebris } from './debris/debris.js';
import { readSave } from './shared/saves.js';
import { openSimon } from './simon/simon.js';
import { openUno, type UnoModel } from './uno/uno.js';

const OPENERS = { simon: openSimon, debris: openDebris, uno: openUno };

type ModelOf<G extends Game> = G extends 'uno' ? UnoModel : Model<G>;

/** A model that goes on from a save of any game. Throws an error that names the cause. */
export function restore<G extends Game>(save: Save<G>): ModelOf<G>;
export function restore(save: string | object): ModelOf<Game>;
export function restore(input: string | object) {
  const save = readSave(input, Object.keys(OPENERS) as Game[]);
  return OPENERS[save.game](save as never);
}
