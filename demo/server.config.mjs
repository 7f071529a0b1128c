// What `npm start` gives `arcade-server --config`.
import { duel } from './kit/duel/rules.js';
import { fourInARow } from './kit/four-in-a-row/rules.js';
import { hearts } from './kit/hearts/rules.js';

export default {
  games: [fourInARow, hearts, duel],
  // For the ready arcade at the room server's own address.
  views: {
    'four-in-a-row': {
      tag: 'four-in-a-row-board',
      script: './kit/four-in-a-row/index.js',
      title: 'Four in a Row',
    },
    hearts: { tag: 'hearts-table', script: './kit/hearts/index.js' },
    duel: { tag: 'duel-ring', script: './kit/duel/index.js' },
  },
};
