export { bridge, type BridgeOptions } from './bridge/bridge.js';
export type { Port } from './bridge/wire.js';
export { connect, type ConnectOptions } from '../kit/match/connect.js';
export type {
  DebrisBody,
  DebrisChoice,
  DebrisControls,
  DebrisDifficulty,
  DebrisEvent,
  DebrisFieldSize,
  DebrisGift,
  DebrisHappening,
  DebrisIntent,
  DebrisOptions,
  DebrisPhase,
  DebrisPickup,
  DebrisPoint,
  DebrisRace,
  DebrisResult,
  DebrisRock,
  DebrisRockKind,
  DebrisShip,
  DebrisShot,
  DebrisState,
  DebrisTurningBody,
  DebrisUpgrade,
  DebrisWarning,
} from './debris.js';
export { DEBRIS_LIMITS } from './debris-shapes.js';
export type { ChannelEventMap, EventsOf } from './events.js';
export type { AsyncBot, Bot, Bots } from './bots.js';
export type { Model } from './model.js';
export type {
  AnyGame,
  ErrorCode,
  Game,
  GameName,
  Intent,
  Join,
  Outcome,
  Presence,
  Problem,
  Refusal,
  Result,
  Save,
  Seed,
  State,
  Status,
  TypedName,
} from './protocol.js';
export type { GameOver, Replay, ReplayErrorCode, Verdict } from './replay.js';
export type { Store } from '../kit/storage/store.js';
export type {
  SimonAnswer,
  SimonEntrant,
  SimonEvent,
  SimonIntent,
  SimonLetter,
  SimonMode,
  SimonOptions,
  SimonPad,
  SimonParty,
  SimonPartyState,
  SimonPhase,
  SimonPlayer,
  SimonResult,
  SimonState,
  SimonVerdict,
} from './simon.js';
export type {
  UnoBotLevel,
  UnoCard,
  UnoChallengedHand,
  UnoColor,
  UnoCountedHand,
  UnoDirection,
  UnoDrawReason,
  UnoEntrant,
  UnoErrorCode,
  UnoEvent,
  UnoHouse,
  UnoIntent,
  UnoMove,
  UnoObstacle,
  UnoOptions,
  UnoPhase,
  UnoPlayer,
  UnoPosition,
  UnoResult,
  UnoRoundScore,
  UnoRules,
  UnoSetup,
  UnoState,
  UnoSymbol,
  UnoThreat,
  UnoWild,
} from './uno.js';
export { UNO_LIMITS } from './uno.js';
export { UNO_MIXES } from './uno-house.js';
