import { today } from '../../channels/daily.js';
import type { AnyGame, ErrorCode, Outcome, Problem, Result } from '../../channels/protocol.js';
import { withSeat } from '../../channels/seats.js';
import type { DefinedModel, GameDefinition, StartBots } from '../rules/definition.js';
import { GameError, quote } from '../rules/game-error.js';
import { messageOf, type ParsedIntent } from '../rules/intents.js';
import { parseModelOptions, type ModelOptions } from '../rules/options.js';
import { createRandom } from '../rules/random.js';
import type { CompleteRules } from '../rules/rules.js';
import { newHeader, type Header } from './header.js';
import type { Match } from './match.js';
import { MoveLog } from './move-log.js';

export const ACCEPTED = Object.freeze({ ok: true as const });

const notNow = (message: string): Problem<'wrong-phase'> => ({ code: 'wrong-phase', message });

/** The refusal for whatever was thrown. */
export function refusalOf(game: string, cause: unknown): Problem<GameError['code']> {
  if (cause instanceof GameError) return { code: cause.code, message: cause.message };
  const message = `The rules of "${game}" failed: ${messageOf(cause)}`;
  return { code: 'internal-error', message, cause };
}

/** A game whose models play matches of this class. */
export function createGame<G extends AnyGame>(
  rules: CompleteRules<G>,
  MatchClass: typeof Match,
  startBots?: StartBots,
): GameDefinition<G> {
  return {
    name: rules.name,
    moves: rules.moves,
    bots: rules.bots?.create,
    rules,
    create(given) {
      const options = parseModelOptions(rules.options, given);
      return createModel(MatchClass.setUp(rules, options), options, startBots);
    },
    restore: (save, history) => createModel(MatchClass.open(rules, save, history), null, startBots),
  };
}

/** Gives a match the interface of a model, and begins or loads the next ones. */
function createModel<G extends AnyGame>(
  match: Match<G>,
  options: ModelOptions | null,
  startBots?: StartBots,
): DefinedModel<G> {
  const { rules } = match;
  const MatchClass = match.constructor as typeof Match;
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

  /** The kit's other intents change nothing before they throw, and so have nothing to undo. */
  function apply(intent: ParsedIntent): boolean | Problem<ErrorCode<G>> {
    const { type } = intent;
    if (Object.hasOwn(rules.intents, type)) return atomically(() => play(intent));
    if (type === 'save') return !match.save();
    if (type === 'load') return load(intent);
    if (type === 'start') return startAgain();
    return type === 'continue' ? atomically(continueStored) : setPaused(type === 'pause');
  }

  function play(intent: ParsedIntent) {
    if (paused) return notNow('The game is paused.');
    let begun: Header | undefined;
    const answer = match.apply(intent, (given) => {
      begun = newHeader(given, !!options?.daily);
      return createRandom(begun.options.seed);
    });
    if (typeof answer === 'object') return answer;
    if (begun) {
      const log = new MoveLog();
      for (const first of rules.replay?.opening?.(match.state) ?? []) log.add(first);
      switchTo(new MatchClass(rules, match.state, begun, log));
    }
    if (stored && match.isUnfinished) stored = null;
    // A `result` that throws fails this move, and not whoever asks next.
    rules.result(match.state);
    return answer;
  }

  function startAgain() {
    const same = options?.daily ? options : (match.givenOptions ?? options);
    return switchTo(MatchClass.setUp(rules, parseModelOptions(rules.options, same)));
  }

  function load({ save, keepUnfinished }: ParsedIntent): boolean | Problem<'would-discard'> {
    const loaded = MatchClass.open(rules, save);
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

  function send(intent: unknown, isGuarded: boolean): Outcome<G> {
    try {
      const parsed = rules.parseIntent(intent);
      const undo = isGuarded ? match.guard?.(parsed) : undefined;
      const answer = apply(parsed);
      if (answer === true) [isFresh, revision] = [false, revision + 1];
      if (typeof answer !== 'object') return ACCEPTED;
      undo?.();
      return { ok: false, error: answer };
    } catch (error) {
      return { ok: false, error: refusalOf(rules.name, error) };
    }
  }

  function result() {
    const end = rules.result(match.state);
    return end ? ({ game: rules.name, ...end, score: end.score ?? 0 } as Result<G>) : null;
  }

  return {
    game: rules.name,
    rules,
    options,
    startBots,
    send: (intent) => send(intent, true),
    sendRecorded: (intent) => send(intent, false),
    advance(ms) {
      if (!Number.isFinite(ms) || ms < 0) {
        throw new RangeError(`advance takes milliseconds from 0 up, not ${quote(ms)}.`);
      }
      if (rules.clock && !paused) update(() => match.advance(ms));
    },
    wakeInMs: () => (paused ? null : (match.clock?.wakeInMs(match.state) ?? null)),
    view(seat = null) {
      const view = rules.view(match.state, seat);
      const isSeated =
        typeof seat === 'number' && (seat in match.players || match.seats().includes(seat));
      const addressed = isSeated ? withSeat(view, seat) : view;
      return paused ? { ...addressed, paused } : addressed;
    },
    save: () => match.save(),
    result,
    replay: () => (match.isOver && !match.isSecret ? match.recording() : null),
    seats: () => match.seats(),
    legal: (seat) => [...(rules.legal?.(match.state, seat) ?? [])],
    botTurns: () => (paused ? [] : match.botTurns()),
    scoreKey: () => rules.scoreKey?.(match.state) ?? '',
    revision: () => revision,
    match: () => match,
    stored: () => stored,
    isFresh: () => isFresh,
    open: (save, history) => MatchClass.open(rules, save, history),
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
    moveToToday() {
      const { day, log } = match;
      if (!options?.daily || day === today() || match.isOver || match.isUnfinished) return;
      const isUntouched = !!day && !log.length && !log.totalMs && (log.isWhole || isFresh);
      // A game that waits on its title screen takes its seed only as it starts.
      if (rules.replay?.opening && (isUntouched || rules.storage)) match.day = today();
      else if (isUntouched) match = MatchClass.setUp(rules, options);
      else return;
      revision++;
    },
    atomically,
  };
}
