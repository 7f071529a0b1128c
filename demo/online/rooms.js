import { showCode } from '../code.js';
import { byId } from '../dom.js';
import { chooseLanguage, chosenLanguage, translate } from '../languages.js';
import { networkOrigin, server } from '../server.js';
import '../kit/duel/index.js';
import '../kit/four-in-a-row/index.js';
import '../kit/hearts/index.js';
import * as heartsStrings from '../kit/hearts/translations.js';

const { game, language } = byId('choices').elements;

function translateRoom() {
  const room = byId('room').firstElementChild;
  const view = room.lastElementChild;
  // Hearts is no part of the kit, and brings its own words.
  const isHearts = game.value === 'hearts';
  if (isHearts) view.strings = heartsStrings[language.value];
  translate({ room: [room], [game.value]: isHearts ? [] : [view] }, language.value);
}

function showRoom() {
  const room = document.importNode(byId(game.value).content.firstElementChild, true);
  room.server = server;
  // A phone cannot follow a link to this computer's loopback address.
  const isLoopback = ['127.0.0.1', 'localhost'].includes(location.hostname);
  const origin = (isLoopback && networkOrigin) || '';
  room.link = origin + location.pathname + (game.value === 'uno' ? '' : `?game=${game.value}`);
  byId('room').replaceChildren(room);
  translateRoom();
  showSnippet(room.lastElementChild.localName);
}

function showSnippet(view) {
  const isOurs = ['uno', 'simon', 'debris'].includes(game.value);
  const lines = [
    '<script type="module" src="https://games.example.org/kit/loader.js"></script>',
    ...(isOurs ? [] : [`<script type="module" src="${game.value}.js"></script>`]),
    '',
    `<arcade-room game="${game.value}">`,
    `  <${view}></${view}>`,
    '</arcade-room>',
  ];
  showCode(byId('snippet'), lines.join('\n'));
}

// The game is in the address, so that a reload and a link come back to it.
game.value = new URLSearchParams(location.search).get('game');
game.value ||= 'uno';
game.addEventListener('change', () => {
  history.replaceState(null, '', `?game=${game.value}`);
  showRoom();
});
language.value = chosenLanguage();
language.addEventListener('change', () => {
  chooseLanguage(language.value);
  translateRoom();
});
byId('no-server').hidden = !!server;
showRoom();
