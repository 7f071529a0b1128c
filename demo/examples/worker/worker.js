import { bridge, connect } from '../../kit/channels.js';
import { createDebris } from '../../kit/models.js';
import { store } from './store.js';

const channel = new EventTarget();
connect(createDebris(), channel, { store });
bridge(channel, self, { game: 'debris', side: 'model' });
