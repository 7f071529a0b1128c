import type { BotFactory, BotTurn } from '../../channels/bots.js';
import { isMoveOf } from '../../channels/moves.js';
import type { Model } from '../../channels/model.js';
import type { GameName, Intent, Outcome } from '../../channels/protocol.js';
import { after, type Cancel } from '../../channels/timers.js';
import { askBot } from './thinking.js';

/** Makes a bot's move, and tells it the outcome before anything else happens. */
type Play<G extends GameName> = (intent: Intent<G>, outcome: (outcome: Outcome<G>) => void) => void;

/** Moves for a model's computer players. Where a bot fails, the game's `normal` makes that move. */
export function createBotPlayers<G extends GameName>(
  model: Model<G>,
  channel: EventTarget,
  factory: BotFactory<G>,
  play: Play<G>,
) {
  const { hooks } = model;
  const reportedSeats = new Set<number>();
  let cancel: Cancel | undefined;

  function report({ seat, name }: BotTurn, cause: unknown) {
    if (reportedSeats.has(seat)) return;
    reportedSeats.add(seat);
    const bot = `The ${model.game} bot ${JSON.stringify(name)} in seat ${seat}`;
    console.error(`${bot} failed, so "normal" makes that move.`, cause);
  }

  function ask(turns: readonly BotTurn[], since: number, asStandIn = false) {
    const [turn, ...later] = turns;
    if (!turn) return;
    const { seat, name, level, seed, delayMs } = turn;

    function failed(cause: unknown) {
      report(turn!, cause);
      if (asStandIn) ask(later, since);
      else ask(turns, since, true);
    }

    function answered(intent: Intent<G> | null) {
      if (!intent)
        return turn!.optional ? ask(later, since) : failed(new Error('It gave no move.'));
      if (!isMoveOf(intent, seat, hooks!.moves)) {
        return failed(new Error('Its answer is no move of its own seat.'));
      }
      cancel = after(channel, Math.max(0, since + delayMs - performance.now()), () =>
        play(intent, (outcome) => outcome.ok || failed(new Error(outcome.error.message))),
      );
    }

    cancel = askBot(channel, {
      makeBot: () =>
        asStandIn
          ? hooks!.bots!('normal', { seed })
          : factory(level, { seed, seat, name }) || hooks!.bots!(level, { seed }),
      view: () => model.view(seat),
      answered,
      failed,
    });
  }

  const stop = () => cancel?.();

  return {
    stop,
    /** Drops any move that is on its way, and asks whoever may move now. */
    restart() {
      stop();
      ask(hooks?.botTurns() ?? [], performance.now());
    },
  };
}
