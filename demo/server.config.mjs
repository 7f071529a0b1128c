// What `npm start` gives `arcade-server --config`.
import { fourInARow } from './kit/four-in-a-row/rules.js';

export default { games: [fourInARow] };
