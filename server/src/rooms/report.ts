import type { Results } from '../players/results.js';
import { hashToken } from './secrets.js';
import type { StoredRoom } from './stored-room.js';

/** Hands a finished match on to `onResult`. After a crash it may do so again, under the same id. */
export async function reportResult(room: StoredRoom, results: Results) {
  if (!room.isStored) await room.saveSteps();
  const { record, claim, game } = room;
  const { model } = room.match!;
  // A code is used again once its room has closed, and a seed is not.
  const { seed } = model.match().options;
  await results.add({
    id: `match-${hashToken(JSON.stringify([claim.code, record.matches, seed])).slice(0, 22)}`,
    game: game.name,
    players: record.seats.map(({ name, player }) => ({ id: player?.id ?? null, name })),
    result: model.result()!,
    replay: model.replay(),
  });
  record.reported = record.matches;
  await room.save();
}
