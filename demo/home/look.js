import { byId } from '../dom.js';
import { chooseLanguage, chosenLanguage, translate } from '../languages.js';
import { store, stored } from '../memory.js';

const form = byId('play');
const { theme, language, scheme } = form.elements;
const all = (tags) => document.querySelectorAll(tags);

function show() {
  byId('arcade').className = theme.value && `theme-${theme.value}`;
  document.documentElement.style.colorScheme = scheme.value;
  const views = {
    simon: all('simon-board'),
    debris: all('debris-field'),
    uno: all('uno-table, uno-scoreboard'),
  };
  translate(views, language.value);
}

function restore() {
  const look = stored('look');
  theme.value = look?.theme ?? '';
  scheme.value = look?.scheme ?? '';
  language.value = chosenLanguage();
  show();
}

form.addEventListener('change', () => {
  store('look', { theme: theme.value, scheme: scheme.value });
  chooseLanguage(language.value);
  show();
});
// Back can bring the page as it was before a choice on another.
addEventListener('pageshow', ({ persisted }) => persisted && restore());
restore();
