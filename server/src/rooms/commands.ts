// What the room's commands do. Each changes the room in memory, or throws a refusal before it has.
import type { RoomPhase } from '../../../channels/room.js';
import { hasBots } from '../../../kit/rules/defaults.js';
import type { Command } from './messages.js';
import { refusal } from './refusals.js';
import { addBot, fillSeats, orderSeats, removeMember, seatOf } from './roster.js';
import { findObstacle, parseHostOptions } from './setup.js';
import type { StoredRoom } from './stored-room.js';

/** `sit` and `react` concern a connection, and are the live room's. */
export type RecordCommand = Exclude<Command, { type: 'sit' | 'react' }>;

interface Permission {
  readonly who: 'host' | 'player' | 'anyone';
  /** By default, all. */
  readonly phases?: readonly RoomPhase[];
}

const PERMISSIONS: Record<RecordCommand['type'], Permission> = {
  'set-options': { who: 'host', phases: ['lobby'] },
  'add-bot': { who: 'host', phases: ['lobby'] },
  order: { who: 'host', phases: ['lobby'] },
  start: { who: 'host', phases: ['lobby', 'over'] },
  remove: { who: 'host' },
  'set-timer': { who: 'host' },
  lobby: { who: 'host' },
  ready: { who: 'player', phases: ['playing'] },
  rematch: { who: 'player', phases: ['over'] },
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
  if (who === 'player' && seatOf(record, id) === null) {
    throw refusal('not-allowed', `A spectator cannot "${type}".`);
  }
  if (phases && !phases.includes(phase)) {
    throw refusal('wrong-phase', `"${type}" is not possible in the phase "${phase}".`);
  }
}

export function runCommand(room: StoredRoom, id: number | null, command: RecordCommand) {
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
      const obstacle = startMatch(room);
      if (obstacle) throw refusal(obstacle.code, obstacle.message);
      break;
    }
    case 'remove':
      removeMember(record, command.id, phase === 'lobby');
      break;
    case 'leave':
      if (id !== null) removeMember(record, id, phase === 'lobby');
      break;
    case 'set-timer':
      record.turnSeconds = command.seconds;
      break;
    case 'lobby':
      returnToLobby(room);
      break;
    case 'ready':
    case 'rematch':
      if (phase === 'playing' && !game.rules.online.nextRound?.(room.match!.model.match().state)) {
        throw refusal('wrong-phase', 'The round is not over.');
      }
      if (!record.ready.includes(id!)) record.ready.push(id!);
  }
  seatLatecomers(room);
}

export function seatLatecomers({ phase, record, game }: StoredRoom) {
  if (phase === 'lobby') fillSeats(record, game.rules.online.maxSeats);
}

/** Deals for those who are still here and the latecomers; or, changing nothing, says why not. */
export function startMatch(room: StoredRoom) {
  const record = structuredClone(room.record);
  fillSeats(record, room.game.rules.online.maxSeats);
  const obstacle = findObstacle(room.game, record);
  if (obstacle) return obstacle;
  room.deal(record);
  room.record = { ...record, ready: [], matches: record.matches + 1 };
  return null;
}

export function returnToLobby(room: StoredRoom) {
  room.clearTable();
  room.record.ready = [];
  seatLatecomers(room);
}
