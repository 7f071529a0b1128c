import { byId } from '../dom.js';
import { loadStrings } from '../languages.js';

const VIEWS = { simon: 'simon-board', debris: 'debris-field', uno: 'uno-table, uno-scoreboard' };

const form = byId('play');
const { theme, language, scheme } = form.elements;

form.addEventListener('change', async () => {
  byId('arcade').className = theme.value && `theme-${theme.value}`;
  document.documentElement.style.colorScheme = scheme.value;

  const wanted = language.value;
  const strings = await loadStrings(wanted);
  if (wanted !== language.value) return;
  for (const [game, tags] of Object.entries(VIEWS)) {
    for (const view of document.querySelectorAll(tags)) view.strings = strings[game];
  }
});
