import '../../kit/hearts/index.js';
import * as translations from '../../kit/hearts/translations.js';
import { chosenLanguage } from '../../languages.js';

document.querySelector('hearts-table').strings = translations[chosenLanguage()];
