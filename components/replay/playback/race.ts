import { openLine } from '../../../channels/events.js';
import type { GameName, Intent } from '../../../channels/protocol.js';
import type { Replay } from '../../../channels/replay.js';
import { GAMES } from '../../../models/games.js';
import { connect } from '../../../kit/match/connect.js';

export const canRace = ({ game }: Replay<GameName>) => game === 'debris';

export const raceAgainst = (replay: Replay<GameName>) =>
  ({ type: 'race', replay }) as unknown as Intent<'debris'>;

/** Runs a real game against the replay's ghost. Returns the undo. */
export function startRace(replay: Replay<GameName>, channel: EventTarget, quit: () => void) {
  const model = GAMES.debris.create();
  const outcome = model.send(raceAgainst(replay));
  if (!outcome.ok) throw new Error(outcome.error.message);
  const line = openLine(channel, 'debris');
  line.on('state', ({ phase }) => phase === 'title' && queueMicrotask(quit));
  const disconnect = connect(model, channel);
  return () => {
    line.close();
    disconnect();
  };
}
