import type { GameName } from '../../../channels/protocol.js';
import type { Replay } from '../../../channels/replay.js';
import { GAMES } from '../../../models/games.js';
import { openReplay, type AnyDefinition } from '../../../kit/match/playback.js';
import { DEFINITION } from '../../../kit/elements/brands.js';

/** An outside game's rules, from its model element. One that is not on the page runs no game. */
function rulesOnPage(game: string): AnyDefinition[] {
  const Model = customElements.get(`${game}-model`);
  return Model && DEFINITION in Model.prototype
    ? [Reflect.get(new Model(), DEFINITION) as AnyDefinition]
    : [];
}

/** Pairs a replay with its game's rules. Throws a `ReplayError`. */
export function openWithRules(replay: Replay<GameName>, games: readonly AnyDefinition[]) {
  return openReplay(replay, [...games, ...Object.values(GAMES), ...rulesOnPage(replay.game)]);
}
