export { debris } from '../debris/strings.de.js';
export { simon } from '../simon/strings.de.js';
export { uno } from '../uno/strings.de.js';
export { replay } from '../replay/strings.de.js';
export { leaderboard } from '../online/leaderboard/strings.de.js';
export { room } from '../online/room/strings.de.js';
