// A replay, laid out for watching. A position is a time in the showing, in milliseconds: the
// game's own time, and a pause before each move that took none.
import type { DefinedModel } from '../../../kit/rules/definition.js';
import type { GameName, Result, Save } from '../../../channels/protocol.js';
import type { Replay } from '../../../channels/replay.js';
import { PART_MS } from '../../../kit/match/match.js';
import {
  endOf,
  passTime,
  playStep,
  startOf,
  type OpenReplay,
} from '../../../kit/match/playback.js';
import { handsOf, type Hand } from './hands.js';

const PAUSE_MS = {
  /** Before a press in a game for one, or a further move of the same seat. */
  press: 500,
  turn: 1100,
  /** To take in a fresh deal. */
  deal: 1800,
  /** To read a round's result. */
  roundEnd: 3500,
};

/** They start or stop a game's clock, and are no move to wait for. */
const NO_MOVES = ['start', 'pause', 'resume', 'continue', 'unwatched'];

/** A seek plays on from the last keyframe, so it never plays more than this. */
const KEYFRAME_EVERY = { ms: 10_000, steps: 100 };
/** In a very long replay they are further apart, to bound the memory. */
const MAX_KEYFRAMES = 1000;
/** How long the work goes on before the page gets a turn. */
const SLICE_MS = 12;

export interface Keyframe {
  readonly position: number;
  /** The next step to play, and how much of its game time has passed. */
  readonly step: number;
  readonly spentMs: number;
  /** Null at the start. */
  readonly save: Save<GameName> | null;
}

export interface Timeline {
  readonly opened: OpenReplay;
  /** The game as the rules themselves recorded it, to share and to race. */
  readonly replay: Replay<GameName>;
  readonly result: Result<GameName>;
  readonly duration: number;
  /** For each step: its game time, and the position at which its intent is sent. */
  readonly spans: readonly number[];
  readonly ends: readonly number[];
  /** In a game with no clock, the position of the start and of each move. Otherwise null. */
  readonly moves: readonly number[] | null;
  readonly keyframes: readonly Keyframe[];
  readonly hands: readonly Hand[];
}

/** Plays a replay through, a slice at a time. Rejects with a `ReplayError` where `verify` would. */
export async function buildTimeline(opened: OpenReplay, signal?: AbortSignal) {
  const work = layOut(opened);
  for (let sliceStart = performance.now(); ;) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await nextTask();
    signal?.throwIfAborted();
    sliceStart = performance.now();
  }
}

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

function* layOut(opened: OpenReplay): Generator<void, Timeline> {
  const { steps } = opened.replay;
  const model = startOf(opened);
  const hands = handsOf(model);
  const { keyframes, offerKeyframe } = keyframesOf(model, opened.replay);
  const pauseBefore = pacerOf(model);
  const [spans, ends, moves]: [number[], number[], number[]] = [[], [], [0]];
  let position = 0;

  for (const [step, [ms, place]] of steps.entries()) {
    let spentMs = 0;
    while (spentMs < ms && !model.result() && model.wakeInMs() !== null) {
      offerKeyframe(position + spentMs, step, spentMs);
      passTime(model, Math.min(ms - spentMs, PART_MS));
      spentMs = Math.min(ms, spentMs + PART_MS);
      yield;
    }
    position += spentMs;
    const intent = place === undefined ? undefined : opened.replay.intents[place];
    const pauseMs = intent ? pauseBefore(intent) : 0;
    const revision = model.revision();
    playStep(model, opened.replay, step);
    if (pauseMs && model.revision() !== revision) moves.push((position += pauseMs));
    spans.push(spentMs);
    ends.push(position);
    offerKeyframe(position, step + 1, 0);
    yield;
  }
  return {
    ...endOf(model),
    opened,
    duration: position,
    spans,
    ends,
    moves: spans.some(Boolean) ? null : moves,
    keyframes,
    hands,
  };
}

/** Gives each move the time that a watcher needs. While the clock runs, the game sets the pace. */
function pacerOf(model: DefinedModel<GameName>) {
  let isFreshDeal = model.rules.moves.length > 0;
  let lastSeat: unknown;
  return ({ type, seat }: Replay['intents'][number]) => {
    if (NO_MOVES.includes(type) || model.wakeInMs() !== null) return 0;
    const endsRound = !!model.rules.online.nextRound?.(model.match().state);
    const pause = isFreshDeal ? 'deal' : seat === lastSeat ? 'press' : 'turn';
    [isFreshDeal, lastSeat] = [endsRound, seat];
    return PAUSE_MS[endsRound ? 'roundEnd' : pause];
  };
}

function keyframesOf(model: DefinedModel<GameName>, { steps }: Replay<GameName>) {
  const keyframes: Keyframe[] = [{ position: 0, step: 0, spentMs: 0, save: null }];
  const totalMs = steps.reduce((total, [ms]) => total + ms, 0);
  // In a game with no clock, only steps cost anything.
  const everyMs = totalMs ? Math.max(KEYFRAME_EVERY.ms, totalMs / MAX_KEYFRAMES) : Infinity;
  const everySteps = Math.max(KEYFRAME_EVERY.steps, steps.length / MAX_KEYFRAMES);

  function offerKeyframe(position: number, step: number, spentMs: number) {
    const last = keyframes.at(-1)!;
    if (position - last.position < everyMs && step - last.step < everySteps) return;
    keyframes.push({ position, step, spentMs, save: model.save() });
  }
  return { keyframes, offerKeyframe };
}
