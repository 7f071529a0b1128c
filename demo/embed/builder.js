import { copyText, showCode } from '../code.js';
import { byId, create } from '../dom.js';
import { loadStrings } from '../languages.js';
import { recall, remember } from '../memory.js';
import { listIn, readChoices } from './choices.js';
import { currentColor } from './colors.js';
import { downloadLinks } from './downloads.js';
import { GAMES } from './games.js';
import { checkPictures, takePickedFiles } from './pictures.js';
import { showPreview } from './preview.js';
import { showProblem } from './problems.js';
import { writeSnippet } from './snippet.js';

const form = byId('choices');
const rulesForm = byId('uno-rules');
/** The colours that the visitor has changed, by game and then by token. */
let colors;
let latest;

const colorsOfGame = () => (colors[form.elements.game.value] ??= {});

function showFieldsOf(game) {
  for (const options of form.querySelectorAll('[data-game]')) {
    options.hidden = options.dataset.game !== game;
  }
  byId('colors').replaceChildren(
    ...GAMES[game].colors.map(({ label, token }) =>
      create('label', {}, create('input', { type: 'color', name: token }), label),
    ),
  );
}

/** Turns off the fields that another choice has made pointless. */
function fitFields() {
  const { game, daily, seed, mode, message, words, endless, levels, players } = form.elements;
  if (game.value !== latest?.game) showFieldsOf(game.value);
  daily.disabled =
    game.value === 'simon' && listIn(form.elements['simon-players'].value).length > 0;
  seed.disabled = daily.checked && !daily.disabled;
  message.disabled = mode.value === 'classic';
  words.disabled = message.disabled || message.value.trim() !== '';
  levels.disabled = endless.value === 'true';
  rulesForm.seats = listIn(players.value).length || undefined;
}

async function update() {
  fitFields();
  checkPictures(form);
  const rules = rulesForm.options;
  const choices = (latest = readChoices(form, { colors: colorsOfGame(), rules }));
  remember('embed', form, { colors, rules });
  if (!byId('copy').disabled) byId('outcome').textContent = '';
  const previewed = readChoices(form, { colors: colorsOfGame(), rules, isPreview: true });
  const view = showPreview(byId('preview'), previewed);
  for (const color of GAMES[choices.game].colors) {
    form.elements[color.token].value = currentColor(view, color);
  }
  byId('reset-colors').disabled = Object.keys(colorsOfGame()).length === 0;
  showCode(byId('snippet'), writeSnippet(choices));

  const [strings, links] = await Promise.all([
    loadStrings(choices.language),
    downloadLinks(choices),
  ]);
  if (choices !== latest) return;
  view.strings = strings[choices.game];
  byId('downloads').replaceChildren(...links);
  byId('file-count').textContent = links.length > 1 ? 'the downloads' : 'the download';
}

/** A snippet that the model refuses is not worth copying. */
function hearStatus({ detail: { error } }) {
  if (!error && !byId('copy').disabled) return;
  byId('copy').disabled = !!error;
  byId('outcome').textContent = showProblem(form, error);
}

function begin(remembered) {
  colors = remembered.colors ?? {};
  rulesForm.options = remembered.rules;
  update();
}

for (const game of Object.keys(GAMES)) {
  byId('preview').addEventListener(`${game}-status`, hearStatus, { capture: true });
}

form.addEventListener('input', ({ target }) => {
  if (target.type === 'color') colorsOfGame()[target.name] = target.value;
  if (target !== rulesForm) update();
});
takePickedFiles(form, update);
rulesForm.addEventListener('change', update);
form.addEventListener('submit', (event) => event.preventDefault());

byId('reset-colors').addEventListener('click', () => {
  delete colors[form.elements.game.value];
  byId('colors').querySelector('input').focus();
  update();
});

byId('start-over').addEventListener('click', () => {
  const game = form.elements.game.value;
  form.reset();
  form.elements.game.value = game;
  begin({});
});

byId('copy').addEventListener('click', async () => {
  const copied = await copyText(byId('snippet'));
  byId('outcome').textContent = copied ? 'Copied.' : 'It is selected: copy it with your keys.';
});

const remembered = recall('embed', form);
// A link may name the game. It leaves the address, so that a reload keeps a later choice.
form.elements.game.value = new URLSearchParams(location.search).get('game');
history.replaceState(null, '', location.pathname);
begin(remembered);
