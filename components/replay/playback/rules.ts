import { findDefinition } from '../../../kit/elements/catalogue.js';
import { openReplay } from '../../../kit/match/playback.js';
import type { Replay } from '../../../channels/replay.js';
import type { AnyDefinition, GameDefinition } from '../../../kit/rules/definition.js';
import { BUILT_IN_GAMES } from '../built-in-games.js';
import { FetchError } from './source.js';

/** A game's rules: from `given`, from its model element, or else those that come with the kit. */
export async function findRules(game: string, given: readonly AnyDefinition[] = [], options = {}) {
  const onPage = findDefinition(game) as GameDefinition | undefined;
  // A model element may leave out the part of its game that another option needs.
  const isWhole = Object.keys(options).every(
    (name) => name === 'seed' || onPage?.rules.options[name],
  );
  const atHand = given.find(({ name }) => name === game) ?? (isWhole ? onPage : undefined);
  try {
    return (atHand ?? (await BUILT_IN_GAMES.get(game)?.rules(options)) ?? onPage) as
      GameDefinition | undefined;
  } catch (cause) {
    throw new FetchError(`The rules of ${game} cannot be fetched.`, { cause });
  }
}

/** Pairs a replay with its game's rules. Rejects with a `ReplayError` or a `FetchError`. */
export async function openWithRules(replay: Replay, given: readonly AnyDefinition[]) {
  const rules = await findRules(replay.game, given, replay.options);
  return openReplay(replay, rules ? [rules] : []);
}
