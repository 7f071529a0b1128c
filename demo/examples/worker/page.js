import '../../kit/debris-view.js';
import { bridge } from '../../kit/channels.js';

// Any EventTarget is a channel. The field finds this one by its id.
const channel = document.getElementById('channel');

function startWorker() {
  const url = new URL('worker.js', import.meta.url);
  const worker = new Worker(url, { type: 'module' });
  const close = bridge(channel, worker, { game: 'debris', side: 'view' });
  return () => {
    close();
    worker.terminate();
  };
}

let stopWorker = startWorker();

document.getElementById('running').onchange = ({ target }) => {
  if (target.checked) stopWorker = startWorker();
  else stopWorker();
};
