// `arcade-elements/kit/rules`: the half of the kit that needs no DOM and no Lit.
export type { Bot, BotLevel, Bots, BotTurn } from '../channels/bots.js';
export type { GameDefinition } from '../channels/definition.js';
export type { DefinedModel, Model } from '../channels/model.js';
export type { GameName, Games, Problem, Seed } from '../channels/protocol.js';
export type { Replay } from '../channels/replay.js';
export { defineGame } from '../models/shared/define-game.js';
export { quote } from '../models/shared/game-error.js';
export { wrongPhase, type IntentOf } from '../models/shared/intents.js';
export type { OnlineRules } from '../models/shared/online-rules.js';
export { badOption, parseOptions, type OptionsOf } from '../models/shared/options.js';
export {
  createRandom,
  nextBelow,
  nextFraction,
  pick,
  randomSchema,
  seedSchema,
  shuffle,
  type Random,
} from '../models/shared/random.js';
export type { BeginGame, ReplayRules, Rules, StorageRules } from '../models/shared/rules.js';
export { impossibleSave, parseSave, type SaveRules } from '../models/shared/saves.js';
export { listOf, numberBetween, wholeNumber } from '../models/shared/schemas.js';
export { verifyWith } from '../models/shared/verdict.js';
