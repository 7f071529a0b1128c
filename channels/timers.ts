export type Cancel = () => void;

/** An element's timers come from the window it is in now, which may be a pop-up or an iframe. */
const windowOf = (channel?: EventTarget) =>
  (channel as Partial<Node> | undefined)?.ownerDocument?.defaultView ?? globalThis;

export function after(channel: EventTarget | undefined, ms: number, callback: () => void): Cancel {
  const scope = windowOf(channel);
  const timer = scope.setTimeout(callback, ms);
  return () => scope.clearTimeout(timer);
}

const LATE_FRAME_MS = 50;

/** At the next frame; or, where there are none, as in a Worker or a hidden tab, after `ms`. */
export function onNextFrame(channel: EventTarget, ms: number, callback: () => void): Cancel {
  const scope = windowOf(channel);
  if (scope.document?.hidden !== false || !scope.requestAnimationFrame) {
    return after(channel, ms, callback);
  }
  const fire = () => {
    cancel();
    callback();
  };
  const frame = scope.requestAnimationFrame(fire);
  // Frames stop without notice when the tab is hidden, and a view elsewhere may still be watching.
  const cancelTimer = after(channel, LATE_FRAME_MS, fire);
  const cancel = () => {
    scope.cancelAnimationFrame(frame);
    cancelTimer();
  };
  return cancel;
}
