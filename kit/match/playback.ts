import type { GameName, Intent } from '../../channels/protocol.js';
import type { Replay, Verdict } from '../../channels/replay.js';
import type { AnyDefinition, DefinedModel, GameDefinition } from '../rules/definition.js';
import { GameError, quote } from '../rules/game-error.js';
import { messageOf } from '../rules/intents.js';
import { versionOf } from '../rules/saves.js';
import { ACCEPTED } from './model.js';
import { UNWATCHED } from './move-log.js';
import { readReplay, ReplayError, tooNew } from './read-replay.js';

/** A replay of the present rules, and the game that plays it. */
export interface OpenReplay {
  readonly replay: Replay<GameName>;
  readonly definition: GameDefinition<GameName>;
}

const illegal = (cause: string) =>
  new ReplayError('replay-illegal', `The replay is no legal game: ${cause}`);

/** Reads a replay, finds its game, and migrates it. Throws a `ReplayError`. */
export function openReplay(input: unknown, games: readonly AnyDefinition[]): OpenReplay {
  const read = readReplay(input);
  const definition = games.find(({ name }) => name === read.game) as GameDefinition | undefined;
  if (!definition) {
    const known = games.length ? `; there are ${games.map(({ name }) => name).join(', ')}` : '';
    const message = `The replay is of an unknown game: ${quote(read.game)}${known}.`;
    throw new ReplayError('replay-unknown-game', message);
  }
  const migrations = definition.rules.replay?.migrations ?? [];
  const rules = versionOf(definition.rules.replay);
  if (read.rules > rules) throw tooNew('rules are', read.rules, rules);
  const replay = migrations.slice(read.rules - 1).reduce((older, migrate) => migrate(older), read);
  return { replay: { ...replay, rules }, definition };
}

/** The model as it is before the replay's first step. */
export function startOf({ replay, definition }: OpenReplay) {
  try {
    return definition.create(replay.options);
  } catch (error) {
    throw error instanceof GameError ? illegal(error.message) : error;
  }
}

/** Lets a step's time pass. A recording begins with its game, so none passes on a title screen. */
export function passTime(model: DefinedModel<GameName>, ms: number) {
  const match = model.match();
  if (!ms || match.isOver) return;
  if (model.rules.replay?.isOnTitle?.(match.state)) throw illegal('time passes before it begins.');
  model.advance(ms);
}

/** Does what a step does once its time has passed. */
export function playStep(model: DefinedModel<GameName>, { intents, steps }: Replay, index: number) {
  const place = steps[index]![1];
  if (place === undefined) return;
  const intent = intents[place]!;
  const step = `step ${index + 1}, ${quote(intent.type)},`;
  if (intent.type === 'load') throw illegal(`${step} does not play from the start.`);
  // A ghost's playing time would be outside the limits of this replay.
  if (model.rules.replay?.race && 'replay' in intent) {
    throw illegal(`${step} holds a replay of its own.`);
  }
  const match = model.match();
  const wasOver = match.isOver;
  const isPadding = wasOver && model.rules.replay?.omits?.(match.state, intent);
  const outcome =
    intent.type === UNWATCHED.type
      ? (model.unwatched(intent.continued === true), ACCEPTED)
      : model.sendRecorded(intent as Intent<GameName>);
  if (isPadding || (wasOver && (model.match() !== match || match.isOver))) {
    throw illegal(`${step} comes after the end.`);
  }
  // A game that was given up would cost its time to check, and be no part of the result.
  if (model.match() !== match && match.log.totalMs) throw illegal(`${step} begins another game.`);
  if (outcome.ok) return;
  const { code, message, cause } = outcome.error;
  throw code === 'internal-error' ? cause : illegal(`${step} is refused. ${message}`);
}

/** The model after the last step, which need not be the end of the game. */
export function playSteps(opened: OpenReplay, pass = passTime) {
  const model = startOf(opened);
  for (const [index, [ms]] of opened.replay.steps.entries()) {
    pass(model, ms);
    playStep(model, opened.replay, index);
  }
  return model;
}

/**
 * Plays a replay to its end. It gives the model's own recording of that, in place of the one that
 * came in: its options are those that were really played, and it has no needless steps.
 */
export function playThrough(opened: OpenReplay) {
  const model = playSteps(opened);
  return { model, ...endOf(model) };
}

/** What a model has to show once a replay's last step is done. */
export function endOf(model: DefinedModel<GameName>) {
  const result = model.result();
  if (!result) throw new ReplayError('replay-unfinished', 'The replay ends before the game does.');
  const replay = model.replay();
  if (!replay) throw illegal('a game with these options has no replay.');
  return { result, replay };
}

/** Like `verify`, but it knows only these games, and so loads no other. Never throws. */
export function verifyWith(games: readonly AnyDefinition[], input: unknown): Verdict {
  try {
    const { replay, result } = playThrough(openReplay(input, games));
    return { ok: true, game: replay.game, options: replay.options, result };
  } catch (cause) {
    if (cause instanceof ReplayError) {
      return { ok: false, error: { code: cause.code, message: cause.message } };
    }
    const message = `Verifying failed: ${messageOf(cause)}`;
    return { ok: false, error: { code: 'internal-error', message, cause } };
  }
}
