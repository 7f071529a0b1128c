// All that leaves the server about a room. It is built from what may be seen, never by filtering.
import { diff } from '../../../channels/patch.js';
import type { Own, Shared, SharedRoomState } from '../../../channels/room-wire.js';
import { hasBots } from '../../../kit/rules/defaults.js';
import type { Audience } from './audience.js';
import type { Referee } from './referee.js';
import type { Member } from './record.js';
import { hasLeft, seatOf } from './roster.js';
import { findObstacle } from './setup.js';
import type { StoredRoom } from './stored-room.js';

export function sharedOf(room: StoredRoom, audience: Audience, referee: Referee | null): Shared {
  const { record, game, phase } = room;
  const teams = game.rules.online.teams?.(record.options);
  const seated = record.seats.filter(({ id }) => audience.of(id));
  // Where turns are secret, even a timer that runs would tell that a person has the move.
  const open = referee?.hasSecretTurns ? null : referee;
  const { waited = [], turn = null, playedFor = null } = open ?? {};
  const shown = (member: Member) => ({
    id: member.id,
    name: member.name,
    look: member.look,
    signed: !!member.player?.signed,
    picture: member.player?.picture ?? null,
    away: audience.isAway(member) && !hasLeft(member),
  });
  return {
    version: room.version,
    view: room.match?.engine.stateFor(null) ?? null,
    playedFor,
    room: {
      code: room.claim.code,
      game: game.name,
      phase,
      match: record.matches,
      host: record.host,
      locked: !!record.lock,
      // At every move, where a spread would be several times as slow.
      seats: record.seats.map((member, seat) =>
        Object.assign(shown(member), {
          bot: member.bot,
          left: hasLeft(member),
          standIn:
            phase === 'playing' &&
            !!referee?.isStandIn(seat) &&
            (!!open || audience.isAbsent(member)),
          ready: record.ready.includes(member.id),
          team: teams ? seat % teams : null,
        }),
      ),
      latecomers: record.latecomers.map(shown),
      spectators: audience.connections.length - seated.length,
      minSeats: game.rules.online.minSeats,
      maxSeats: game.rules.online.maxSeats,
      hasBots: hasBots(game.rules),
      realTime: !!game.rules.online.predict,
      options: record.options,
      obstacle: phase === 'lobby' ? findObstacle(game, record) : null,
      turnSeconds: record.turnSeconds,
      onTurn: diff(turn?.seats, waited) === undefined ? null : waited,
      turn,
      countdown: referee?.countdown ?? null,
    },
  };
}

/** For a client that runs the game itself. */
export const withoutGame = ({ match }: StoredRoom, shared: Shared): Shared => ({
  ...shared,
  version: match!.dealtAt,
  view: null,
});

export function ownOf(
  { record, match }: StoredRoom,
  { view, room }: Shared,
  id: number | null,
  referee: Referee | null,
): Own {
  const seat = seatOf(record, id);
  const isSecret = referee?.hasSecretTurns && seat !== null;
  const hasOwnState = view && seat !== null && match?.model.seats().includes(seat);
  return {
    id,
    seat,
    secrets: hasOwnState ? match!.secretsFor(seat, view) : undefined,
    room: isSecret ? secretTurnOf(referee, room, seat) : undefined,
    playedFor: isSecret && referee.playedFor === seat ? seat : undefined,
    result: match?.resultFor(seat) ?? null,
  };
}

function secretTurnOf(
  referee: Referee,
  { seats, phase }: SharedRoomState,
  seat: number,
): Own['room'] {
  const { turn, waited } = referee;
  const standIn = phase === 'playing' && referee.isStandIn(seat);
  return {
    onTurn: waited.includes(seat) ? [seat] : [],
    turn: turn?.seats.includes(seat) ? { ...turn, seats: [seat] } : null,
    seats: seats.map((each, index) => (index === seat ? { ...each, standIn } : each)),
  };
}
