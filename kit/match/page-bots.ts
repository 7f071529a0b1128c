import type { BotAnswer, Bots, BotTurn } from '../../channels/bots.js';
import type { AnyGame } from '../../channels/protocol.js';
import type { BotsGame, PlayForBot, StartBots } from '../rules/definition.js';
import { BotDriver } from './bot-driver.js';
import { inTime, sleep, type Coroutine } from './coroutine.js';

/** Half a frame, so that input is painted in time while a bot thinks. */
const SLICE_MS = 8;
/** How long a bot's promise may take. */
export const TIMEOUT_MS = 5000;

/** Bots on a page or in a Worker: the page's own first, else the game's, else the `fallback`. */
export function startPageBots<G extends AnyGame>(
  engine: BotsGame<G>,
  channel: EventTarget,
  own: Bots<G> | undefined,
  play: PlayForBot<G>,
  fallback?: (turn: BotTurn) => Coroutine<BotAnswer<G> | undefined>,
) {
  const { model } = engine;
  const reportedSeats = new Set<number>();
  return new BotDriver(engine, {
    channel,
    play,
    *think(turn, isRetry) {
      // The last move is painted first.
      yield* sleep(0, channel);
      const { level, seed, seat, name } = turn;
      const make = (bots?: Bots<G>) => bots?.(level, { seed, seat, name });
      const bot = (!isRetry && make(own)) || make(model.rules.bots?.create);
      if (!bot) return fallback && (yield* fallback(turn));
      if (bot.think) return yield* inSlices(bot.think(model.view(seat)), channel);
      return (yield* inTime(bot(model.view(seat)), 'It', TIMEOUT_MS, channel)) ?? null;
    },
    report({ seat, name }, cause) {
      if (reportedSeats.has(seat)) return;
      reportedSeats.add(seat);
      const bot = `The ${model.game} bot ${JSON.stringify(name)} in seat ${seat}`;
      console.error(`${bot} failed, so "normal" makes that move.`, cause);
    },
  });
}

/** For `defineLeanGame`: lets `connect` move for the game's computer players. */
export const withBots: StartBots = startPageBots;

/** Runs a bot's thinking to its end, and lets the page paint meanwhile. */
export function* inSlices<T>(
  steps: Iterator<unknown, T>,
  channel: EventTarget,
): Coroutine<T | null> {
  for (;;) {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && !(step.value instanceof Promise) && performance.now() < until)
      step = steps.next();
    if (step.done) return step.value ?? null;
    yield* inTime(step.value, 'It', TIMEOUT_MS, channel);
    yield* sleep(0, channel);
  }
}
