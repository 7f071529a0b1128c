import '../../kit/uno-view.js';
import { bridge } from '../../kit/channels.js';

const query = new URLSearchParams(location.search);
const channel = document.getElementById('channel');
const port = new BroadcastChannel(query.get('port'));

// This only picks the seat to draw. The table decides what it may see.
document.querySelector('uno-table').seat = query.get('seat');
bridge(channel, port, { game: 'uno', side: 'view' });

channel.addEventListener('uno-state', ({ detail: { seat, players } }) => {
  if (seat !== null) document.title = `${players[seat].name}’s hand`;
});
