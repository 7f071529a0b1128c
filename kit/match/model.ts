import { today } from '../../channels/daily.js';
import type { AnyGame, ErrorCode, Problem, Result } from '../../channels/protocol.js';
import { withSeat } from '../../channels/seats.js';
import type { CompleteRules, DefinedModel } from '../rules/definition.js';
import { GameError, quote } from '../rules/game-error.js';
import { messageOf, type ParsedIntent } from '../rules/intents.js';
import { parseModelOptions, type ModelOptions } from '../rules/options.js';
import { createRandom } from '../rules/random.js';
import { Match } from './match.js';
import { MoveLog } from './move-log.js';
import { newOrigin, UNKNOWN_ORIGIN, type Origin } from './origin.js';

export const ACCEPTED = Object.freeze({ ok: true as const });

const notNow = (message: string): Problem<'wrong-phase'> => ({ code: 'wrong-phase', message });

/** The refusal for whatever was thrown. */
export function refusalOf(game: string, cause: unknown): Problem<GameError['code']> {
  if (cause instanceof GameError) return { code: cause.code, message: cause.message };
  const message = `The rules of "${game}" failed: ${messageOf(cause)}`;
  return { code: 'internal-error', message, cause };
}

/** Gives a match the interface of a model, and begins or loads the next ones. */
export function createModel<G extends AnyGame>(
  rules: CompleteRules<G>,
  match: Match<G>,
  options: ModelOptions | null,
  open: DefinedModel<G>['open'],
): DefinedModel<G> {
  let stored: Match<G> | null = null;
  /** For a game that leaves `pause` to the kit. */
  let paused = false;
  let isFresh = options !== null;
  let revision = 0;

  function atomically<T>(change: () => T) {
    const before = { match, stored, paused, isFresh, revision };
    const bookmark = match.bookmark();
    try {
      return change();
    } catch (error) {
      ({ match, stored, paused, isFresh, revision } = before);
      match.rewind(bookmark);
      throw error;
    }
  }

  /** `change` gives whether a view would differ. */
  const update = (change: () => boolean) => void (atomically(change) && revision++);

  function switchTo(next: Match<G>) {
    [match, stored, paused] = [next, null, false];
    return true;
  }

  function apply(intent: ParsedIntent): boolean | Problem<ErrorCode<G>> {
    const { type } = intent;
    if (Object.hasOwn(rules.intents, type)) return play(intent);
    if (type === 'save') return !rules.saveOf(match);
    if (type === 'load') return load(intent);
    if (type === 'start') return switchTo(Match.setUp(rules, sameOptions()));
    return type === 'continue' ? continueStored() : setPaused(type === 'pause');
  }

  function play(intent: ParsedIntent) {
    if (paused) return notNow('The game is paused.');
    const refusal = rules.screen?.(match, intent);
    if (refusal) return refusal;
    let begun: Origin | undefined;
    const answer = match.apply(intent, (given) => {
      begun = newOrigin(given, !!options?.daily);
      return createRandom(begun.options.seed);
    });
    if (begun) {
      const log = new MoveLog();
      for (const first of rules.replay?.opening?.(match.state) ?? []) log.add(first);
      switchTo(new Match(rules, match.state, begun, log));
    }
    if (stored && match.isUnfinished) stored = null;
    // A `result` that throws fails this move, and not whoever asks next.
    rules.result(match.state);
    return answer;
  }

  function sameOptions() {
    const { options: dealt, freshSeed } = match.origin;
    const isKnown = dealt !== UNKNOWN_ORIGIN.options && !options?.daily;
    const same = isKnown ? { ...dealt, ...(freshSeed && { seed: null }) } : options;
    return parseModelOptions(rules.options, same);
  }

  function load({ save, keepUnfinished }: ParsedIntent): boolean | Problem<'would-discard'> {
    const loaded = open(save);
    return keepUnfinished && match.isUnfinished
      ? { code: 'would-discard', message: 'The save would replace an unfinished game.' }
      : switchTo(loaded);
  }

  function continueStored() {
    if (!stored) return notNow('There is no game to continue.');
    switchTo(stored);
    // Nobody has been watching it, and it must not run on before the player is ready.
    match.unwatched(true);
    return true;
  }

  function setPaused(pause: boolean) {
    if (pause === paused) return notNow(`The game is ${pause ? '' : 'not '}paused.`);
    if (match.isOver) return notNow('The game is over.');
    paused = pause;
    return true;
  }

  function result() {
    const end = rules.result(match.state);
    return end && ({ game: rules.name, ...end } as Result<G>);
  }

  const seats = () => rules.seatsOf(match);

  return {
    game: rules.name,
    rules,
    options,
    send(intent: unknown) {
      try {
        const parsed = rules.parseIntent(intent);
        const answer = atomically(() => apply(parsed));
        if (typeof answer === 'object') return { ok: false, error: answer };
        if (answer) [isFresh, revision] = [false, revision + 1];
        return ACCEPTED;
      } catch (error) {
        return { ok: false, error: refusalOf(rules.name, error) };
      }
    },
    advance(ms) {
      if (!Number.isFinite(ms) || ms < 0) {
        throw new RangeError(`advance takes milliseconds from 0 up, not ${quote(ms)}.`);
      }
      if (rules.clock && !paused) update(() => match.advance(ms));
    },
    wakeInMs: () => (rules.clock && !paused ? rules.clock.wakeInMs(match.state) : null),
    view(seat = null) {
      const view = rules.view(match.state, seat);
      const isSeated =
        typeof seat === 'number' && (seat in match.players || seats().includes(seat));
      const addressed = isSeated ? withSeat(view, seat) : view;
      return paused ? { ...addressed, paused } : addressed;
    },
    save: () => rules.saveOf(match),
    result,
    replay: () => (match.isOver && !match.isSecret ? match.recording() : null),
    seats,
    legal: (seat) => [...(rules.legal?.(match.state, seat) ?? [])],
    botTurns: () => (paused ? [] : rules.botTurnsOf(match)),
    scoreKey: () => rules.scoreKey?.(match.state) ?? '',
    revision: () => revision,
    match: () => match,
    stored: () => stored,
    isFresh: () => isFresh,
    open,
    takeUp(found) {
      if (!rules.storage?.takeUp) return void (stored = found);
      found.setState(rules.storage.takeUp(found.state, match.state, options!), true);
      update(() => switchTo(found));
    },
    edit: (change) =>
      update(() => {
        change(match.state);
        match.setState(match.state, false);
        return true;
      }),
    unwatched: (continued = false) => update(() => match.unwatched(continued)),
    turnDay() {
      const { origin } = match;
      if (!options?.daily || origin.day === today()) return;
      if (match.isOver || match.isUnfinished) return;
      // A game that waits on its title screen takes its seed only as it starts.
      if (rules.replay?.opening) match.origin = { ...origin, day: today() };
      else match = Match.setUp(rules, options);
      revision++;
    },
    atomically,
  };
}
