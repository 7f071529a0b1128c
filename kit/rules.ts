// `arcade-elements/kit/rules`: the half of the kit that needs no DOM and no Lit.
export type { AsyncBot, Bot, BotLevel, Bots, BotTurn } from '../channels/bots.js';
export type { DefinedModel, GameDefinition } from './rules/definition.js';
export type { Model } from '../channels/model.js';
export type {
  AnyGame,
  GameName,
  Games,
  Intent,
  Problem,
  Result,
  Seed,
  State,
} from '../channels/protocol.js';
export type { Replay } from '../channels/replay.js';
export { defineGame } from './rules/define-game.js';
export { defineLeanGame } from './rules/define-lean-game.js';
export { everyTick } from './rules/every-tick.js';
export { quote } from './rules/game-error.js';
export { unlessLegal, wrongPhase, type IntentOf } from './rules/intents.js';
export type { OnlineRules } from './rules/online-rules.js';
export { badOption, parseOptions, type OptionsOf } from './rules/options.js';
export { playersSchema, type Entrant } from './rules/players.js';
export {
  createRandom,
  nextBelow,
  nextFraction,
  pick,
  randomSchema,
  seedSchema,
  shuffle,
  type Random,
} from './rules/random.js';
export type { BeginGame, ReplayRules, Rules, StorageRules } from './rules/rules.js';
export { impossibleSave, parseSave, type SaveRules } from './rules/saves.js';
export { listOf, numberBetween, wholeNumber } from './rules/schemas.js';
export { verifyWith } from './match/playback.js';
export { withBots } from './match/page-bots.js';
