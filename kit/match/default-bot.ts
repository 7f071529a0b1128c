import type { StartBots } from '../rules/definition.js';
import { inTime } from './coroutine.js';
import { inSlices, startPageBots, TIMEOUT_MS } from './page-bots.js';

/** As `withBots`, and the kit's bot plays where there is no other. It is fetched when first needed. */
export const withDefaultBot: StartBots = (engine, channel, own, play) =>
  startPageBots(engine, channel, own, play, function* ({ seat, level, seed, optional }) {
    const { model } = engine;
    if (optional || !model.rules.legal) return undefined;
    const fetched = import('../bots/suggest.js');
    const { think } = yield* inTime(fetched, "The kit's bot", TIMEOUT_MS, channel);
    // A position that comes again need not get the same move again.
    const options = { level, seed: `${seed} ${model.match().log.length}` };
    return yield* inSlices(think(model, seat, options), channel);
  });
