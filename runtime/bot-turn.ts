import type { BotTurn } from '../channels/hosting.js';
import type { GameName, Intent } from '../channels/protocol.js';
import { after, type Cancel } from '../channels/timers.js';

/** Half a frame, so that input is painted in time while a bot thinks. */
const SLICE_MS = 8;

/** Lets a bot think in slices during its delay, then makes its move. */
export function playBotTurn<G extends GameName>(
  { delayMs, thinking }: BotTurn<G>,
  channel: EventTarget,
  move: (intent: Intent<G>) => void,
): Cancel {
  const due = performance.now() + delayMs;
  let cancel = after(channel, 0, think);

  function think() {
    const until = performance.now() + SLICE_MS;
    let step = thinking.next();
    while (!step.done && performance.now() < until) step = thinking.next();
    const intent = step.value;
    if (!step.done) cancel = after(channel, 0, think);
    else if (intent) {
      cancel = after(channel, Math.max(0, due - performance.now()), () => move(intent));
    }
  }

  return () => cancel();
}
