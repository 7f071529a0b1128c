export { debris } from '../debris/strings.de.js';
export { simon } from '../simon/strings.de.js';
export { uno } from '../uno/strings.de.js';
export { replay } from '../replay/strings.de.js';
