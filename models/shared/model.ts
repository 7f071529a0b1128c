import type { Hosting } from '../../channels/hosting.js';
import type { Model } from '../../channels/model.js';
import type {
  ErrorCode,
  Game,
  Outcome,
  Problem,
  Result,
  Save,
  State,
} from '../../channels/protocol.js';
import { GameError, quote } from './game-error.js';
import { makeSave, readSave } from './saves.js';

/** An object with a `type`, of which nothing else is known yet. */
export interface RawIntent {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** A game, as functions over its mutable state `S`. */
export interface Rules<G extends Game, S> {
  readonly game: G;
  /** Gives whether the view changed; or, having changed nothing, a problem or a `GameError`. */
  apply(state: S, intent: RawIntent): boolean | Problem<ErrorCode<G>>;
  /** Gives whether the view changed. */
  advance(state: S, ms: number): boolean;
  wakeInMs(state: S): number | null;
  /** Shares no mutable object with the state. */
  view(state: S, seat: number | null): State<G>;
  /** The save's own fields, which the caller copies. */
  save(state: S): object;
  /** Checks a save's own fields, and throws a `GameError` if they are not a game. */
  open(save: Save<G>): S;
  result(state: S): Result<G> | null;
  scoreKey(state: S): string;
  /** What happens when nobody is looking any more. Gives whether the view changed. */
  unwatched(state: S): boolean;
}

/** A model's present state, which `load` replaces, and a count of its changes. */
export interface Cell<S> {
  state: S;
  revision: number;
}

export const unknownIntent = (intent: RawIntent): Problem<'bad-intent'> => ({
  code: 'bad-intent',
  message: `There is no intent ${quote(intent.type)}.`,
});

export const wrongPhase = (intent: RawIntent, phase: string): Problem<'wrong-phase'> => ({
  code: 'wrong-phase',
  message: `"${intent.type}" is not possible in the phase "${phase}".`,
});

const ACCEPTED = Object.freeze({ ok: true as const });

/** Gives a game's rules the interface that all models share. */
export function createModel<G extends Game, S>(
  rules: Rules<G, S>,
  cell: Cell<S>,
  hooks?: Pick<Hosting<G>, 'seats' | 'botTurn' | 'match'>,
): Model<G> {
  function apply(intent: Partial<RawIntent> | null | undefined) {
    if (typeof intent?.type !== 'string') {
      throw new GameError('bad-intent', 'An intent is an object with a string "type".');
    }
    if (intent.type === 'save') return false;
    if (intent.type !== 'load') return rules.apply(cell.state, intent as RawIntent);
    cell.state = rules.open(readSave(intent.save, [rules.game]));
    return true;
  }

  return {
    game: rules.game,
    send(intent: unknown): Outcome<G> {
      try {
        const answer = apply(intent as RawIntent);
        if (typeof answer === 'object') return { ok: false, error: answer };
        if (answer) cell.revision++;
        return ACCEPTED;
      } catch (error) {
        return { ok: false, error: asProblem(error) };
      }
    },
    advance(ms) {
      if (!Number.isFinite(ms) || ms < 0) {
        throw new RangeError(`advance takes milliseconds from 0 up, not ${quote(ms)}.`);
      }
      if (rules.advance(cell.state, ms)) cell.revision++;
    },
    wakeInMs: () => rules.wakeInMs(cell.state),
    view: (seat) => rules.view(cell.state, seat ?? null),
    save: () => makeSave(rules.game, rules.save(cell.state)),
    hosting: {
      revision: () => cell.revision,
      result: () => rules.result(cell.state),
      scoreKey: () => rules.scoreKey(cell.state),
      unwatched() {
        if (rules.unwatched(cell.state)) cell.revision++;
      },
      ...hooks,
    },
  };
}

/** Anything but a `GameError` comes from reading the intent, which may have getters that throw. */
const asProblem = (error: unknown): Problem<GameError['code']> =>
  error instanceof GameError
    ? { code: error.code, message: error.message }
    : {
        code: 'bad-intent',
        message: `The intent cannot be read: ${error instanceof Error ? error.message : quote(error)}`,
      };
