import { connect } from '../../kit/channels.js';
import { createSimon } from '../../kit/models.js';
import { showSimon } from './view.js';

const channel = new EventTarget();
connect(createSimon({ message: 'Hello' }), channel);
showSimon(document.querySelector('.telegraph'), channel);
