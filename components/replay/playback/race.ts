import { openLine } from '../../../channels/events.js';
import type { GameName, Intent } from '../../../channels/protocol.js';
import type { Replay } from '../../../channels/replay.js';
import { connect } from '../../../kit/match/connect.js';
import type { GameDefinition } from '../../../kit/rules/definition.js';

export const canRace = (game: GameDefinition | undefined) => !!game?.rules.replay?.race;

export const raceAgainst = (replay: Replay) => ({ type: 'race', replay }) as Intent<GameName>;

/** Runs a real game against the replay's ghost, until the player quits it. Returns the undo. */
export function startRace(
  game: GameDefinition,
  replay: Replay,
  channel: EventTarget,
  quit: () => void,
) {
  const model = game.create();
  const outcome = model.send(raceAgainst(replay));
  if (!outcome.ok) throw new Error(outcome.error.message);
  const line = openLine(channel, game.name);
  line.on('state', () => model.match().isUnfinished || model.result() || queueMicrotask(quit));
  const disconnect = connect(model, channel);
  return () => {
    line.close();
    disconnect();
  };
}
