import { BOT_LEVELS, type BotLevel } from '../../channels/bots.js';
import type { Model } from '../../channels/model.js';
import type { AnyGame, GameName, Intent, Seed } from '../../channels/protocol.js';
import { copyState } from '../match/copy-state.js';
import { asDefined, type DefinedModel } from '../rules/definition.js';
import { quote } from '../rules/game-error.js';
import { createRandom, pick } from '../rules/random.js';
import { blindCopy } from './blind-copy.js';
import { inTextOrder, textOf } from './paths.js';
import { findScoring, type Scoring } from './scoring.js';
import { Search } from './search.js';
import { hasSecrets } from './secrets.js';
import { seatsOf, Simulator, trialsOf, type Move } from './simulator.js';

/** In moves played. A budget of time would give another move on another machine. */
const BUDGETS: Record<BotLevel, number> = { easy: 600, normal: 12_000, hard: 80_000 };

export interface SuggestOptions {
  /** By default `normal`. */
  readonly level?: BotLevel;
  /** The same view and seed give the same move. By default, a fresh one. */
  readonly seed?: Seed | null;
  /** About how many moves the search may play, in place of the level's number. */
  readonly budget?: number;
}

/** A legal move for a seat, or null if it has none. It leaves the model as it is. */
export function suggest<G extends AnyGame>(
  model: Model<G>,
  seat: number,
  options?: SuggestOptions,
): Intent<G> | null {
  return finish(think(model, seat, options));
}

export function finish<T>(steps: Iterator<void, T>) {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** `suggest` in small steps. It reads the model only in the first. */
export function* think<G extends AnyGame>(
  given: Model<G>,
  seat: number,
  { level = 'normal', seed = null, budget = BUDGETS[level] }: SuggestOptions = {},
): Generator<void, Intent<G> | null> {
  const model = asDefined(given) as DefinedModel<GameName> | undefined;
  if (!model?.rules.legal) throw new TypeError('The bot needs a model whose rules have "legal".');
  if (!BOT_LEVELS.includes(level)) {
    throw new RangeError(`"level" takes ${BOT_LEVELS.join(', ')}, not ${quote(level)}.`);
  }
  if (!(budget > 0 && Number.isFinite(budget))) {
    throw new RangeError(`"budget" takes a number above 0, not ${quote(budget)}.`);
  }
  const seats = seatsOf(model);
  if (!seats.includes(seat) || model.result()) return null;
  const legal = inTextOrder(copyState(model.legal(seat))) as Move[];
  if (legal.length < 2) return legal[0] ?? null;

  const random = createRandom(seed === null ? null : `${seed} ${seat} ${textOf(model.view(seat))}`);
  const game = new Simulator(model.rules, seats);
  const known = yield* whatIsKnown(model, game, seat);
  if (!known) return pick(random, legal);
  // The work so far may depend on what is hidden.
  game.work = 0;
  const search = new Search(game, { ...known, seat, seed: `${random.a} ${random.b}` });
  return yield* search.best(legal, budget);
}

/** What a search may start from. Null if it would see what the seat cannot. */
export function* whatIsKnown(model: DefinedModel<GameName>, game: Simulator, seat: number) {
  const { state: live, options } = model.match();
  const truth = copyState(live);
  if (!game.rules.redeal && !game.seatsSeeTheSame(truth)) return null;
  const survey = yield* surveyOf(new Simulator(game.rules, game.seats), options);
  if (!survey) return null;
  const state = game.rules.redeal ? yield* blindCopy(game, truth, seat) : truth;
  return state === null ? null : { state, ...survey };
}

type Survey = { readonly scoring: Scoring | null } | null;

/** For each game, the survey of the options that it was last played with. */
const surveys = new WeakMap<object, { readonly key: string; readonly survey: Survey }>();

/** What trial games show of the rules. Null if they hide something, and have no `redeal`. */
function* surveyOf(game: Simulator, played: object): Generator<void, Survey> {
  const { rules } = game;
  const { options, setUp } = trialsOf(rules, played);
  const key = textOf(options);
  const last = surveys.get(rules);
  if (last?.key === key) return last.survey;

  const isBlocked = !rules.redeal && (yield* hasSecrets(game, setUp));
  const survey = isBlocked ? null : { scoring: yield* findScoring(game, setUp) };
  surveys.set(rules, { key, survey });
  return survey;
}
