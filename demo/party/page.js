import { showCode } from '../code.js';
import { byId, create } from '../dom.js';
import { translate } from '../languages.js';
import { recall, remember } from '../memory.js';

const GAMES = {
  simon: { view: 'simon-board', count: '2 to 10' },
  debris: { view: 'debris-field', count: '1 to 4' },
};

const form = byId('choices');
const { game, players } = form.elements;
let shown;

function showGame() {
  const [name, names] = [game.value, players.value.trim()];
  // Enter in the field both changes it and submits the form.
  if (shown === `${name} ${names}`) return;
  shown = `${name} ${names}`;
  const { view: tag, count } = GAMES[name];
  const view = create(tag);
  const model = create(`${name}-model`, {}, view);
  model.setAttribute('players', names);
  model.addEventListener(`${name}-status`, ({ detail: { error } }) => {
    const isRefused = error?.code === 'bad-option';
    byId('problem').textContent = isRefused
      ? `Give ${count} different names, with commas between. Only easy, normal or hard may follow a colon.`
      : '';
    players.ariaInvalid = isRefused || null;
    byId('game').hidden = isRefused;
  });
  byId('game').replaceChildren(model);
  byId('online').search = `?game=${name}`;
  showCode(
    byId('snippet'),
    `<${name}-model players="${names.replaceAll('"', '&quot;')}">\n  <${tag}></${tag}>\n</${name}-model>`,
  );
  translate({ [name]: [view] });
}

recall('party', form);
for (const type of ['change', 'submit']) {
  form.addEventListener(type, (event) => {
    event.preventDefault();
    remember('party', form);
    showGame();
  });
}
showGame();
