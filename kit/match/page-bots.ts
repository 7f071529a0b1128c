import type { BotAnswer, Bots, BotSteps, BotTurn } from '../../channels/bots.js';
import type { AnyGame } from '../../channels/protocol.js';
import type { BotsGame, PlayForBot, StartBots } from '../rules/definition.js';
import { BotDriver } from './bot-driver.js';
import { inTime, sleep, type Coroutine } from './coroutine.js';

/** Half a frame, so that input is painted in time while a bot thinks. */
const SLICE_MS = 8;
/** How long a bot's promise may take. */
const TIMEOUT_MS = 5000;

/** The matches in which a bot has waited in vain. They share their downloads, so one serves all. */
let waitedInVain = new WeakSet<object>();

/** Bots on a page or in a Worker: the page's own first, else the game's, else the `fallback`. */
export function startPageBots<G extends AnyGame>(
  engine: BotsGame<G>,
  channel: EventTarget,
  own: Bots<G> | undefined,
  play: PlayForBot<G>,
  fallback?: (turn: BotTurn) => BotSteps<G> | undefined,
) {
  const { model } = engine;
  const reportedSeats = new Set<number>();

  function* waitFor<T>(answer: T | PromiseLike<T>): Coroutine<T> {
    // Also when it is overdue, a download that comes serves the next move.
    if (answer instanceof Promise)
      answer.then(
        () => (waitedInVain = new WeakSet()),
        () => {},
      );
    try {
      return yield* inTime(answer, 'It', TIMEOUT_MS, channel);
    } catch (cause) {
      waitedInVain.add(model.match());
      throw cause;
    }
  }

  /** Runs a bot's thinking to its end, and lets the page paint meanwhile. */
  function* inSlices(steps: BotSteps<G>): Coroutine<BotAnswer<G>> {
    for (;;) {
      const until = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && !(step.value instanceof Promise) && performance.now() < until)
        step = steps.next();
      if (step.done) return step.value ?? null;
      yield* waitFor(step.value);
      yield* sleep(0, channel);
    }
  }

  const driver = new BotDriver(engine, {
    channel,
    play,
    *think(turn, isRetry) {
      // The last move is painted first.
      yield* sleep(0, channel);
      const { level, seed, seat, name } = turn;
      const make = (bots?: Bots<G>) => bots?.(level, { seed, seat, name });
      const bot = (!isRetry && make(own)) || make(model.rules.bots?.create);
      if (bot && !bot.think) return (yield* waitFor(bot(model.view(seat)))) ?? null;
      const steps = bot ? bot.think!(model.view(seat)) : fallback?.(turn);
      return steps && (yield* inSlices(steps));
    },
    report({ seat, name }, cause) {
      if (reportedSeats.has(seat)) return;
      reportedSeats.add(seat);
      const bot = `The ${model.game} bot ${JSON.stringify(name)} in seat ${seat}`;
      console.error(`${bot} failed, so "normal" makes that move.`, cause);
    },
  });

  return {
    drive: (turns: readonly BotTurn[]) => driver.drive(turns),
    status: () => (waitedInVain.has(model.match()) ? { simplerBot: true } : {}),
  };
}

/** For `defineLeanGame`: lets `connect` move for the game's computer players. */
export const withBots: StartBots = startPageBots;
