import { bridge } from '../../kit/channels.js';

const model = document.querySelector('simon-model');
const frame = document.querySelector('iframe');

// A sandboxed frame can import a module only from a server that sends CORS
// headers. So that any server will do, the page hands the bridge over as text.
const channelsSource = await (await fetch('../../kit/channels.js')).text();

// A port dies with its document, so each load gets a new one.
let close;
frame.onload = () => {
  close?.();
  const { port1, port2 } = new MessageChannel();
  close = bridge(model, port1, { game: 'simon', side: 'model' });
  // A sandbox has no origin that could be named here.
  frame.contentWindow.postMessage({ channelsSource }, '*', [port2]);
};

// Setting `src` would add an entry to the page's history each time.
const load = () => frame.contentWindow.location.replace('frame.html');
document.getElementById('reload').onclick = load;
load();

model.addEventListener('simon-status', ({ detail: { last, best } }) => {
  document.getElementById('last').textContent = last ?? '–';
  document.getElementById('best').textContent = best ?? '–';
});
model.dispatchEvent(new CustomEvent('simon-join', { detail: { protocol: 1 } }));
