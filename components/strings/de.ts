export { simon } from '../simon/strings.de.js';
