import type { UnoMove, UnoOptions } from '../../channels/uno.js';
import { defineLeanGame, withBots, type DefinedModel, type Model } from '../../kit/rules.js';
import { createUnoBot } from './bots/bot.js';
import { botTurns } from './bots/pacing.js';
import { RULES } from './rules.js';

export interface UnoModel extends Model<'uno'> {
  /** The `legal` of that seat's view, without the cost of building the view. */
  legal(seat: number): UnoMove[];
}

export const uno = defineLeanGame(
  { ...RULES, bots: { create: createUnoBot, turns: botTurns } },
  withBots,
);

/** A game of Uno: dealt if the options say who plays, else on the menu. Throws on a bad option. */
export const createUno = (options?: UnoOptions) =>
  uno.create(options) as UnoModel & DefinedModel<'uno'>;
