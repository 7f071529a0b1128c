import { debris } from './debris/debris.js';
import { simon } from './simon/simon.js';
import { uno } from './uno/uno.js';

/** The definitions of the games that come with the kit. */
export const GAMES = { simon, debris, uno };
