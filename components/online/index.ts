// `arcade-elements/online`: the elements that talk to an `arcade-server`, and the client beneath.
export * from './leaderboard/index.js';
export * from './room/index.js';
export * from '../../online/index.js';
export { createRoom, joinRoom } from './room/keyed-client.js';
