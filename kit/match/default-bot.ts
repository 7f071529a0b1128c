import type { AnyGame } from '../../channels/protocol.js';
import { after } from '../../channels/timers.js';
import type { CompleteRules, DefinedModel } from '../rules/definition.js';
import type { BotHost } from './bot-driver.js';
import { startPageBots } from './page-bots.js';
import { askBot } from './thinking.js';

const FETCH_TIMEOUT_MS = 5000;

/** As `withBots`, and the kit's bot plays where there is no other. It is fetched when first needed. */
export const withDefaultBot = <G extends AnyGame>(rules: CompleteRules<G>): CompleteRules<G> => ({
  ...rules,
  startBots: (engine, channel, own, play) =>
    startPageBots(engine, channel, own, play, (host) => orSearch(host, engine.model, channel)),
});

function orSearch<G extends AnyGame>(
  host: BotHost<G>,
  model: DefinedModel<G>,
  channel: EventTarget,
): BotHost<G> {
  if (!model.rules.legal) return host;
  return {
    ...host,
    think(question) {
      const { turn, answered, failed } = question;
      let cancel = host.think({
        ...question,
        answered: (move) => (move === undefined && !turn.optional ? search() : answered(move)),
      });

      function search() {
        let isWaiting = true;
        const stopWaiting = () => {
          const wasWaiting = isWaiting;
          isWaiting = false;
          cancelTimer();
          return wasWaiting;
        };
        const giveUp = (cause: unknown) => stopWaiting() && failed(cause);
        const cancelTimer = after(channel, FETCH_TIMEOUT_MS, () =>
          giveUp(new Error("The kit's bot did not load in time.")),
        );
        cancel = stopWaiting;

        import('../bots/suggest.js').then(({ think }) => {
          if (!stopWaiting()) return;
          // A position that comes again need not get the same move again.
          const seed = `${turn.seed} ${model.match().log.length}`;
          const bot = Object.assign(() => null, {
            think: () => think(model, turn.seat, { level: turn.level, seed }),
          });
          const view = () => model.view(turn.seat);
          cancel = askBot(channel, { makeBot: () => bot, view, answered, failed });
        }, giveUp);
      }
      return () => cancel();
    },
  };
}
