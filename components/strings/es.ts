export { debris } from '../debris/strings.es.js';
export { simon } from '../simon/strings.es.js';
export { uno } from '../uno/strings.es.js';
export { replay } from '../replay/strings.es.js';
export { leaderboard } from '../online/leaderboard/strings.es.js';
export { room } from '../online/room/strings.es.js';
