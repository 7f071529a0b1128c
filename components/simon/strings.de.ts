import { commonStrings } from '../shared/strings.de.js';
import type { SimonStrings } from './strings.js';

/** Model-translated. */
export const simon: SimonStrings = {
  ...commonStrings,
  title: 'Simon',
  intro: 'Schau zu und spiel die Folge nach.',
  keys: 'Tippen, oder R und B. Enter startet.',
  start: 'Start',
  red: 'Rot',
  blue: 'Blau',
  round: 'Runde',
  progress: 'Folge nachgespielt',
  tape: 'Telegrafenstreifen',
  blankTape: 'Simon hat etwas zu sagen',
  watch: 'Schau zu',
  yourTurn: 'Du bist dran',
  right: 'Gut gemacht',
  lose: 'Verloren',
  best: (score) => `Rekord ${score}`,
  missed: (round, pad) => `Runde ${round} erreicht. ${pad} war richtig.`,
  letter: (letter) => `Neuer Buchstabe: ${letter}.`,
  says: (words) => `Simon sagt: ${words}`,
};
