// The config of `arcade-server`.
import { highCard } from './rules.js';

export default { games: [highCard] };
