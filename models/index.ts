export type { Model } from '../channels/model.js';
export type { DefinedModel } from '../kit/rules/definition.js';
export { createDebris } from './debris/debris.js';
export { createDebrisPilot } from './debris/pilot.js';
export { restore } from './restore.js';
export { createSimon } from './simon/simon.js';
export { createUnoBot } from './uno/bots/bot.js';
export { verify, type VerifyOptions } from './verify.js';
export { createUno, type UnoModel } from './uno/uno.js';
