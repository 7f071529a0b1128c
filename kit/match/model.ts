import type { DefinedModel } from '../../channels/model.js';
import type { ErrorCode, GameName, Outcome, Problem } from '../../channels/protocol.js';
import type { Replay } from '../../channels/replay.js';
import { GameError, quote } from '../rules/game-error.js';
import { messageOf } from '../rules/intents.js';
import { onlineHooks } from '../rules/online.js';
import { newOrigin, readOrigin, writeOrigin } from './origin.js';
import { UNWATCHED } from './recording.js';
import type { AnyRules, BeginGame } from '../rules/rules.js';
import { openSave, writeSave } from '../rules/saves.js';
import { beginNextGame, createSession, savedRun, type Run } from './session.js';
import { storageHooks } from '../storage/storage-hooks.js';

interface ParsedIntent {
  readonly type: string;
  readonly [field: string]: unknown;
}

const ACCEPTED = Object.freeze({ ok: true as const });

/** A long wait passes in parts, so that the recording stops about when the game's clock does. */
const PART_MS = 1000;

const notNow = (message: string): Problem<'wrong-phase'> => ({ code: 'wrong-phase', message });

/** Gives a game's rules the interface of a model. `options` is null for one from a save. */
export function createModel<G extends GameName, S>(
  rules: AnyRules<G, S>,
  parseIntent: (intent: unknown) => ParsedIntent,
  run: Run<S>,
  options: { daily?: true } | null,
): DefinedModel<G> {
  const { name, clock } = rules;
  const session = createSession(run, options !== null);

  const begin: BeginGame = (given) => {
    const { random, origin } = newOrigin(rules, given, !!options?.daily);
    beginNextGame(session, origin);
    return random;
  };

  /** A recording ends with its game. */
  const liveRecording = () =>
    session.recording?.isTooLong === false && !rules.result(session.state)
      ? session.recording
      : null;

  function apply(intent: ParsedIntent): boolean | Problem<ErrorCode<G>> {
    const { type } = intent;
    if (type === 'save') return false;
    if (type === 'load') return load(intent);
    if (!Object.hasOwn(rules.intents, type)) {
      return type === 'continue' ? takeOffered() : setPaused(type === 'pause');
    }
    if (session.paused) return notNow('The game is paused.');
    const answer = applyAndRecord(intent);
    if (session.offered && rules.storage!.isUnfinished(session.state)) session.offered = null;
    return answer;
  }

  function applyAndRecord(intent: ParsedIntent) {
    const { gameNumber, state } = session;
    const recording = rules.replay?.omits?.(state, intent) ? null : liveRecording();
    const answer = rules.apply(state, intent, begin);
    if (session.gameNumber !== gameNumber) {
      for (const first of rules.replay?.opening?.(state) ?? []) session.recording?.add(first);
    } else if (typeof answer !== 'object') recording?.add(intent);
    return answer;
  }

  const wakeInMs = () => (clock && !session.paused ? clock.wakeInMs(session.state) : null);

  function pass(ms: number) {
    if (!clock || session.paused) return;
    do {
      const recording = wakeInMs() === null ? null : liveRecording();
      const part = recording ? Math.min(ms, PART_MS) : ms;
      recording?.wait(part);
      if (clock.advance(session.state, part)) session.revision++;
      ms -= part;
    } while (ms > 0);
  }

  function unwatched(continued = false) {
    if (!rules.unwatched) return;
    // Recorded even if no view would differ, since the state may.
    liveRecording()?.add(continued ? { ...UNWATCHED, continued } : UNWATCHED);
    if (rules.unwatched(session.state, continued)) session.revision++;
  }

  function load({ save, keepUnfinished }: ParsedIntent): true | Problem<'would-discard'> {
    const loaded = openSave(name, rules.save, save);
    if (keepUnfinished && rules.storage?.isUnfinished(session.state)) {
      return { code: 'would-discard', message: 'The save would replace an unfinished game.' };
    }
    beginNextGame(session, savedRun(loaded));
    return true;
  }

  function takeOffered() {
    if (!session.offered) return notNow('There is no game to continue.');
    Object.assign(session, session.offered);
    session.offered = null;
    // Nobody has been watching it, and it must not run on before the player is ready.
    unwatched(true);
    return true;
  }

  function setPaused(paused: boolean) {
    if (paused === session.paused) return notNow(`The game is ${paused ? '' : 'not '}paused.`);
    if (rules.result(session.state)) return notNow('The game is over.');
    session.paused = paused;
    return true;
  }

  function failed(cause: unknown): Problem<'internal-error'> {
    session.damaged = true;
    session.recording = null;
    session.revision++;
    const message = `The rules of "${name}" failed: ${messageOf(cause)}`;
    return { code: 'internal-error', message, cause };
  }

  return {
    game: name,
    send(intent: unknown): Outcome<G> {
      try {
        const answer = apply(parseIntent(intent));
        if (typeof answer === 'object') return { ok: false, error: answer };
        if (answer) {
          session.revision++;
          session.fresh = false;
        }
        return ACCEPTED;
      } catch (error) {
        if (!(error instanceof GameError)) return { ok: false, error: failed(error) };
        return { ok: false, error: { code: error.code, message: error.message } };
      }
    },
    advance(ms) {
      if (!Number.isFinite(ms) || ms < 0) {
        throw new RangeError(`advance takes milliseconds from 0 up, not ${quote(ms)}.`);
      }
      try {
        pass(ms);
      } catch (error) {
        failed(error);
        throw error;
      }
    },
    wakeInMs,
    view(seat) {
      const view = rules.view(session.state, seat ?? null);
      return session.paused ? { ...view, paused: true } : view;
    },
    save: () => writeSave(name, rules.save, session.state),
    result: () => rules.result(session.state),
    replay: () =>
      rules.result(session.state)
        ? ((session.recording?.toReplay() ?? null) as Replay<G> | null)
        : null,
    seats: () => rules.seats?.(session.state) ?? [],
    ...(rules.legal && { legal: (seat: number) => rules.legal!(session.state, seat) }),
    hooks: {
      revision: () => session.revision,
      scoreKey: () => rules.scoreKey?.(session.state) ?? '',
      score: () => rules.score?.(session.state) ?? null,
      day: () => session.day,
      origin: () => writeOrigin(session),
      restoreOrigin: (origin) => void Object.assign(session, readOrigin(rules, origin)),
      unwatched,
      botTurns: () => (rules.bots && !session.paused ? rules.bots.turns(session.state) : []),
      bots: rules.bots?.create,
      moves: rules.moves ?? [],
      online: onlineHooks(rules, session),
      storage: storageHooks(rules, session, options),
    },
  };
}
