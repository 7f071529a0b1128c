import type { BotSteps, BotTurn } from '../../channels/bots.js';
import type { AnyGame } from '../../channels/protocol.js';
import type * as bot from '../bots/suggest.js';
import type { DefinedModel, StartBots } from '../rules/definition.js';
import { startPageBots } from './page-bots.js';

let think: typeof bot.think | undefined;

function* fetchAndThink<G extends AnyGame>(model: DefinedModel<G>, turn: BotTurn): BotSteps<G> {
  if (!think) yield import('../bots/suggest.js').then((module) => (think = module.think));
  // A position that comes again need not get the same move again.
  const seed = `${turn.seed} ${model.match().log.length}`;
  return yield* think!(model, turn.seat, { level: turn.level, seed });
}

/** As `withBots`, and the kit's bot plays where there is no other. It is fetched when first needed. */
export const withDefaultBot: StartBots = (engine, channel, own, play) =>
  startPageBots(engine, channel, own, play, (turn) =>
    !turn.optional && engine.model.rules.legal ? fetchAndThink(engine.model, turn) : undefined,
  );
