import type { Bots } from '../../channels/bots.js';
import type { AnyGame } from '../../channels/protocol.js';
import { after } from '../../channels/timers.js';
import type { BotsGame, PlayForBot } from '../rules/definition.js';
import { BotDriver, type BotHost } from './bot-driver.js';
import { askBot } from './thinking.js';

/** Bots on a page or in a Worker: the page's own first, and else the game's. */
export function startPageBots<G extends AnyGame>(
  engine: BotsGame<G>,
  channel: EventTarget,
  own: Bots<G> | undefined,
  play: PlayForBot<G>,
  extend = (host: BotHost<G>) => host,
) {
  const { model } = engine;
  const reportedSeats = new Set<number>();
  const host: BotHost<G> = {
    play,
    after: (ms, callback) => after(channel, ms, callback),
    think({ turn: { level, seed, seat, name }, isRetry, answered, failed }) {
      const make = (bots?: Bots<G>) => bots?.(level, { seed, seat, name });
      return askBot(channel, {
        makeBot: () => (!isRetry && make(own)) || make(model.rules.bots?.create),
        view: () => model.view(seat),
        answered,
        failed,
      });
    },
    report({ seat, name }, cause) {
      if (reportedSeats.has(seat)) return;
      reportedSeats.add(seat);
      const bot = `The ${model.game} bot ${JSON.stringify(name)} in seat ${seat}`;
      console.error(`${bot} failed, so "normal" makes that move.`, cause);
    },
  };
  return new BotDriver(engine, extend(host));
}
