// What the room's commands do. Each changes the room in memory, or throws a refusal before it has.
import type { RoomPhase } from '../../../channels/room.js';
import { hasBots } from '../../../kit/rules/defaults.js';
import { bar } from './admission.js';
import type { Audience } from './audience.js';
import type { Command } from './messages.js';
import { refusal } from './refusals.js';
import { addBot, findMember, orderSeats, removeMember, seatOf, setLook } from './roster.js';
import { hashToken } from './secrets.js';
import { findObstacle, parseHostOptions } from './setup.js';
import type { StoredRoom } from './stored-room.js';
import { fillSeats, giveSeat, makeHost } from './succession.js';

/** `sit` and `react` concern a connection, and are the live room's. */
export type RecordCommand = Exclude<Command, { type: 'sit' | 'react' }>;

interface Permission {
  readonly who: 'host' | 'player' | 'member' | 'anyone';
  /** By default, all. */
  readonly phases?: readonly RoomPhase[];
}

const PERMISSIONS: Record<RecordCommand['type'], Permission> = {
  'set-options': { who: 'host', phases: ['lobby'] },
  'add-bot': { who: 'host', phases: ['lobby'] },
  order: { who: 'host', phases: ['lobby'] },
  start: { who: 'host', phases: ['lobby', 'over'] },
  remove: { who: 'host' },
  'make-host': { who: 'host' },
  lock: { who: 'host' },
  'give-seat': { who: 'host' },
  'set-timer': { who: 'host' },
  lobby: { who: 'host' },
  ready: { who: 'player', phases: ['playing'] },
  rematch: { who: 'player', phases: ['over'] },
  resume: { who: 'player' },
  'set-look': { who: 'member' },
  leave: { who: 'anyone' },
};

function checkPermission(
  { record, phase }: StoredRoom,
  id: number | null,
  type: RecordCommand['type'],
) {
  const { who, phases } = PERMISSIONS[type];
  if (who === 'host' && (id === null || id !== record.host)) {
    throw refusal('not-host', `Only the host may "${type}".`);
  }
  if ((who === 'player' && seatOf(record, id) === null) || (who === 'member' && id === null)) {
    throw refusal('not-allowed', `A spectator cannot "${type}".`);
  }
  if (phases && !phases.includes(phase)) {
    throw refusal('wrong-phase', `"${type}" is not possible in the phase "${phase}".`);
  }
}

export function runCommand(
  room: StoredRoom,
  audience: Audience,
  id: number | null,
  command: RecordCommand,
) {
  checkPermission(room, id, command.type);
  const { record, game, phase } = room;
  switch (command.type) {
    case 'set-options':
      record.options = parseHostOptions(game, command.options);
      break;
    case 'add-bot':
      if (!hasBots(game.rules))
        throw refusal('not-allowed', `"${game.name}" has no computer players.`);
      addBot(record, command.level, game.rules.online.maxSeats);
      break;
    case 'order':
      orderSeats(record, command.ids);
      break;
    case 'start': {
      const obstacle = startMatch(room, audience);
      if (obstacle) throw refusal(obstacle.code, obstacle.message);
      break;
    }
    case 'remove': {
      const member = findMember(record, command.id);
      const wasHere = member.tokenHash && member.id !== id;
      removeMember(record, member, phase === 'lobby');
      if (wasHere) bar(record, member);
      break;
    }
    case 'leave':
      if (id !== null) removeMember(record, findMember(record, id), phase === 'lobby');
      break;
    case 'make-host':
      makeHost(record, command.id);
      break;
    case 'lock': {
      const watchers = audience.connections.filter((connection) => connection.id === null);
      record.lock = command.locked ? watchers.map(({ tab }) => hashToken(tab)) : null;
      break;
    }
    case 'give-seat':
      giveSeat(record, audience, command.seat, command.id);
      break;
    case 'set-look':
      setLook(record, id!, command.look);
      break;
    case 'resume':
      // The referee keeps the timeouts.
      break;
    case 'set-timer':
      record.turnSeconds = command.seconds;
      break;
    case 'lobby':
      returnToLobby(room, audience);
      break;
    case 'ready':
    case 'rematch':
      if (phase === 'playing' && !game.rules.online.nextRound?.(room.match!.model.match().state)) {
        throw refusal('wrong-phase', 'The round is not over.');
      }
      if (!record.ready.includes(id!)) record.ready.push(id!);
  }
  seatLatecomers(room, audience);
}

/** Gives whether anyone sat down. */
export const seatLatecomers = ({ phase, record, game }: StoredRoom, audience: Audience) =>
  phase === 'lobby' && fillSeats(record, audience, game.rules.online.maxSeats);

/** Deals for those who are still here and the latecomers; or, changing nothing, says why not. */
export function startMatch(room: StoredRoom, audience: Audience) {
  const record = structuredClone(room.record);
  fillSeats(record, audience, room.game.rules.online.maxSeats);
  const obstacle = findObstacle(room.game, record);
  if (obstacle) return obstacle;
  room.deal(record);
  room.record = { ...record, ready: [], matches: record.matches + 1 };
  return null;
}

export function returnToLobby(room: StoredRoom, audience: Audience) {
  room.clearTable();
  room.record.ready = [];
  seatLatecomers(room, audience);
}
