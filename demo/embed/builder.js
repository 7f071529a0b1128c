import { byId, create } from '../dom.js';
import { loadStrings } from '../languages.js';
import { copyText, showCode } from './code.js';
import { currentColor, tokensFor } from './colors.js';
import { downloadLinks } from './downloads.js';
import { GAMES } from './games.js';
import { showPreview } from './preview.js';
import { writeSnippet } from './snippet.js';

const form = byId('choices');
/** The colours that the visitor has changed, by token. */
const picked = new Map();
let latest;

function readChoices() {
  const { game, theme, language, muted } = form.elements;
  const modelAttributes = {};
  for (const field of form.querySelectorAll('.options:not([hidden]) [name]')) {
    const value = field.value.trim();
    if (field.type === 'checkbox') {
      if (field.checked) modelAttributes[field.name] = field.getAttribute('value') ?? '';
    } else if (value) modelAttributes[field.name] = value;
  }
  if (theme.value) modelAttributes.class = `theme-${theme.value}`;
  return {
    game: game.value,
    theme: theme.value,
    language: language.value,
    modelAttributes,
    viewAttributes: muted.checked ? { muted: '' } : {},
    tokens: tokensFor(GAMES[game.value].colors, picked),
  };
}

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

async function update() {
  if (form.elements.game.value !== latest?.game) showFieldsOf(form.elements.game.value);
  const choices = (latest = readChoices());
  const view = showPreview(byId('preview'), choices);
  for (const color of GAMES[choices.game].colors) {
    form.elements[color.token].value = currentColor(view, color);
  }
  byId('reset-colors').disabled = picked.size === 0;
  showCode(byId('snippet'), writeSnippet(choices));
  if (!byId('copy').disabled) byId('outcome').textContent = '';

  const [strings, links] = await Promise.all([
    loadStrings(choices.language),
    downloadLinks(choices),
  ]);
  if (choices !== latest) return;
  view.strings = strings[choices.game];
  byId('downloads').replaceChildren(...links);
  byId('file-count').textContent = links.length > 1 ? 'the downloads' : 'the download';
}

/** The model is the judge of its options. A snippet that it refuses is not worth copying. */
function hearStatus({ detail: { error } }) {
  byId('copy').disabled = !!error;
  byId('outcome').textContent = error?.message ?? '';
}

for (const game of Object.keys(GAMES)) {
  byId('preview').addEventListener(`${game}-status`, hearStatus, { capture: true });
}

form.addEventListener('input', ({ target }) => {
  if (target.type === 'color') picked.set(target.name, target.value);
  update();
});
form.addEventListener('submit', (event) => event.preventDefault());

byId('reset-colors').addEventListener('click', () => {
  picked.clear();
  byId('colors').querySelector('input').focus();
  update();
});

byId('copy').addEventListener('click', async () => {
  const copied = await copyText(byId('snippet'));
  byId('outcome').textContent = copied ? 'Copied.' : 'It is selected: copy it with your keys.';
});

update();
