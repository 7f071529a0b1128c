export { bridge, type BridgeOptions } from './bridge/bridge.js';
export type { Port } from './bridge/wire.js';
export { connect, type ConnectOptions } from './connect.js';
export type * from './debris.js';
export type { ChannelEventMap } from './events.js';
export type { Bot, Bots } from './hosting.js';
export type { Model } from './model.js';
export type {
  ErrorCode,
  Game,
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
} from './protocol.js';
export type { Store } from './shelf.js';
export type * from './simon.js';
export type * from './uno.js';
