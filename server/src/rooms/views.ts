// All that leaves the server about a room. It is built from what may be seen, never by filtering.
import { diff } from '../../../channels/patch.js';
import type { RoomState } from '../../../channels/room.js';
import type { Own, Shared } from '../../../channels/room-wire.js';
import type { Audience } from './audience.js';
import { seatOf } from './roster.js';
import { findObstacle } from './setup.js';
import type { StoredRoom } from './stored-room.js';

type Deadlines = Pick<RoomState, 'turn' | 'countdown'>;

export function sharedOf(
  room: StoredRoom,
  audience: Audience,
  deadlines: Deadlines | null,
): Shared {
  const { record, game, phase } = room;
  const teams = game.online.teams(record.options);
  const seated = record.seats.filter(({ id }) => audience.of(id));
  return {
    version: room.version,
    view: room.match?.view(null) ?? null,
    room: {
      code: room.claim.code,
      game: game.name,
      phase,
      match: record.matches,
      host: record.host,
      seats: record.seats.map((member, seat) => ({
        id: member.id,
        name: member.name,
        bot: member.bot,
        away: audience.isAway(member),
        standIn: phase === 'playing' && audience.isAbsent(member),
        ready: record.ready.includes(member.id),
        team: teams ? seat % teams : null,
      })),
      latecomers: record.latecomers.map(({ id, name }) => ({ id, name })),
      spectators: audience.connections.length - seated.length,
      minSeats: game.online.minSeats,
      maxSeats: game.online.maxSeats,
      hasBots: !!game.bots,
      options: record.options,
      obstacle: phase === 'lobby' ? findObstacle(game, record) : null,
      turnSeconds: record.turnSeconds,
      turn: deadlines?.turn ?? null,
      countdown: deadlines?.countdown ?? null,
    },
  };
}

export function ownOf({ record, match }: StoredRoom, { view }: Shared, id: number | null): Own {
  const seat = seatOf(record, id);
  const results = match?.results;
  const hasOwnState = seat !== null && match?.model.seats().includes(seat);
  return {
    id,
    seat,
    secrets: hasOwnState ? (diff(view, match!.view(seat)) ?? {}) : undefined,
    result: (seat === null ? results?.forSpectators : results?.forPlayers) ?? null,
  };
}
