import type { AsyncBot, BotAnswer } from '../../channels/bots.js';
import type { AnyGame, State } from '../../channels/protocol.js';
import { after, type Cancel } from '../../channels/timers.js';
import { isPromise } from '../storage/maybe-async.js';
import type { Question } from './bot-driver.js';

/** Half a frame, so that input is painted in time while a bot thinks. */
const SLICE_MS = 8;
/** How long a bot's promise may take. */
const TIMEOUT_MS = 5000;

interface Request<G extends AnyGame> extends Pick<Question<G>, 'answered' | 'failed'> {
  readonly makeBot: () => AsyncBot<G> | null | undefined | void;
  readonly view: () => State<G>;
}

/** Gets a bot's answer without holding up the page. Calls back once, unless it is cancelled. */
export function askBot<G extends AnyGame>(channel: EventTarget, question: Request<G>): Cancel {
  let cancelled = false;
  let cancelTimer: Cancel;

  const cancel = () => {
    cancelled = true;
    cancelTimer();
  };
  const once =
    <T>(callback: (value: T) => void) =>
    (value: T) => {
      if (cancelled) return;
      cancel();
      callback(value);
    };
  const answered = once(question.answered);
  const failed = once(question.failed);

  function soon(step: () => void) {
    cancelTimer = after(channel, 0, () => {
      try {
        step();
      } catch (error) {
        failed(error);
      }
    });
  }

  function thinkForASlice(steps: Iterator<void, BotAnswer<G>>) {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) answered(step.value ?? null);
    else soon(() => thinkForASlice(steps));
  }

  soon(() => {
    const bot = question.makeBot();
    if (!bot) return answered(undefined);
    if (bot.think) return thinkForASlice(bot.think(question.view()));
    const answer = bot(question.view());
    if (!isPromise(answer)) return answered(answer ?? null);
    const overdue = () => failed(new Error(`It gave no answer in ${TIMEOUT_MS / 1000} seconds.`));
    cancelTimer = after(channel, TIMEOUT_MS, overdue);
    answer.then((move) => answered(move ?? null), failed);
  });
  return cancel;
}
