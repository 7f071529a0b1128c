// Online rooms without elements, for a page or for Node.
export {
  RoomError,
  type CreateRoomOptions,
  type Identity,
  type JoinRoomOptions,
  type Room,
  type RoomCommand,
  type RoomErrorCode,
  type RoomState,
} from '../channels/room.js';
export { createRoom, joinRoom } from './client.js';
