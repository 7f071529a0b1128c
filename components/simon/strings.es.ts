import { commonStrings } from '../shared/strings.es.js';
import type { SimonStrings } from './strings.js';

/** Model-translated. */
export const simon: SimonStrings = {
  ...commonStrings,
  title: 'Simón',
  intro: 'Mira los botones y repítelos.',
  keys: 'Toca, o pulsa ← y →. Intro empieza.',
  start: 'Jugar',
  red: 'Rojo',
  blue: 'Azul',
  round: 'Ronda',
  progress: 'Secuencia repetida',
  tape: 'Cinta de telégrafo',
  blankTape: 'Simón tiene algo que decir',
  watch: 'Mira',
  yourTurn: 'Te toca',
  right: 'Muy bien',
  lose: 'Has perdido',
  best: (score) => `Récord ${score}`,
  missed: (round, pad) => `Llegaste a la ronda ${round}. Tocaba ${pad}.`,
  letter: (letter) => `Letra nueva: ${letter}.`,
  says: (words) => `Simón dice: ${words}`,
};
