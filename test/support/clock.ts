import sinon from 'sinon';

// Taken before any test replaces it.
const realFrame = requestAnimationFrame.bind(window);

/** Time stands still in each test of the suite, until `clock.tick` or `clock.tickAsync` moves it. */
export function controlledClock({ date = false } = {}) {
  const holder = { clock: undefined as sinon.SinonFakeTimers };
  let stamps: PropertyDescriptor;
  beforeEach(() => {
    holder.clock = sinon.useFakeTimers({
      toFake: [
        'setTimeout',
        'clearTimeout',
        'setInterval',
        'clearInterval',
        'requestAnimationFrame',
        'cancelAnimationFrame',
        'performance',
        ...(date ? ['Date'] : []),
      ],
    });
    stamps = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
  });
  afterEach(() => {
    Object.defineProperty(Event.prototype, 'timeStamp', stamps);
    holder.clock.restore();
  });
  return {
    tick: (ms) => holder.clock.tick(ms),
    tickAsync: (ms) => holder.clock.tickAsync(ms),
    /** With `date`: sets the calendar, and fires no timer. */
    setDate: (text) => holder.clock.setSystemTime(Date.parse(text)),
    next: () => holder.clock.next(),
    countTimers: () => holder.clock.countTimers(),
    /** Time passes and no timer fires, as in a stall. */
    jump: (ms) => holder.clock.jump(ms),
  };
}

/** Lets the browser draw, so that observers report, also on a controlled clock. */
export async function drawn() {
  for (let frame = 0; frame < 3; frame++) await new Promise(realFrame);
}

/** Waits, a frame at a time, for something that the browser does by itself. */
export async function until(condition: () => unknown, what = String(condition)) {
  for (let frame = 0; !condition(); frame++) {
    if (frame > 1800) throw new Error(`It never came to pass: ${what}`);
    await new Promise(realFrame);
  }
}
