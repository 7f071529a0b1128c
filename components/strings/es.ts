export { simon } from '../simon/strings.es.js';
