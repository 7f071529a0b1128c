import type { AsyncBot, Bot } from '../../channels/bots.js';
import type { GameName, Intent, State } from '../../channels/protocol.js';
import { after, type Cancel } from '../../channels/timers.js';
import { isPromise } from '../storage/maybe-async.js';

/** Half a frame, so that input is painted in time while a bot thinks. */
const SLICE_MS = 8;
/** How long a bot's promise may take. */
const TIMEOUT_MS = 5000;

interface Question<G extends GameName> {
  readonly makeBot: () => AsyncBot<G> & Pick<Bot<G>, 'think'>;
  readonly view: () => State<G>;
  readonly answered: (intent: Intent<G> | null) => void;
  readonly failed: (cause: unknown) => void;
}

/** Gets a bot's answer without holding up the page. Calls back once, unless it is cancelled. */
export function askBot<G extends GameName>(channel: EventTarget, question: Question<G>): Cancel {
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

  function thinkForASlice(steps: Iterator<void, Intent<G> | null>) {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) answered(step.value);
    else soon(() => thinkForASlice(steps));
  }

  soon(() => {
    const bot = question.makeBot();
    if (bot.think) return thinkForASlice(bot.think(question.view()));
    const answer = bot(question.view());
    if (!isPromise(answer)) return answered(answer);
    const overdue = () => failed(new Error(`It gave no answer in ${TIMEOUT_MS / 1000} seconds.`));
    cancelTimer = after(channel, TIMEOUT_MS, overdue);
    answer.then(answered, failed);
  });
  return cancel;
}
