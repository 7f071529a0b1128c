import { copyText, showCode } from '../code.js';
import { byId } from '../dom.js';

// With its whole address, it works wherever it is pasted, for as long as this demo is served.
const script = new URL('kit/simon.js', location.href);
showCode(byId('tag'), `<script src="${script}" defer></script>\n<simon-board></simon-board>`);

byId('copy').addEventListener('click', async () => {
  const copied = await copyText(byId('tag'));
  byId('copied').textContent = copied ? 'Copied.' : 'It is selected: copy it with your keys.';
});
