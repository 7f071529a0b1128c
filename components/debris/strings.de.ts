import { commonStrings } from '../shared/strings.de.js';
import { counter } from '../shared/strings.js';
import type { DebrisStrings } from './strings.js';

const count = counter('de');

/** Space Debris in German. Model-translated. */
export const debris: DebrisStrings = {
  ...commonStrings,
  title: 'Weltraum-Schrott',
  field: 'Ein Raumschiff zwischen Felsbrocken im All',
  start: 'Starten',
  pause: 'Pause',
  paused: 'Pausiert',
  resume: 'Fortsetzen',
  quit: 'Beenden',
  playAgain: 'Noch einmal',
  fullScreen: 'Vollbild',
  turn: 'Drehen',
  left: 'Nach links drehen',
  right: 'Nach rechts drehen',
  thrust: 'Schub',
  fire: 'Feuer',
  escapeKey: 'Esc',
  otherControls: 'Oder A, D, W und Leertaste, ein Gamepad oder die Maustasten.',
  touchControls: 'Linker Daumen: drehen. Rechter Daumen: Schub und Feuer.',
  score: 'Punkte',
  toBeat: 'Zu schlagen',
  last: 'Zuletzt',
  best: 'Rekord',
  lastBeaten: 'Letztes Ergebnis übertroffen!',
  bestBeaten: 'Neuer Rekord!',
  cleared: 'Level geschafft',
  shieldSpent: 'Schild verbraucht',
  shipLost: 'Schiff verloren',
  won: 'Gewonnen!',
  lost: 'Spiel vorbei',
  rapid: 'Schnellfeuer',
  twin: 'Doppelschuss',
  spread: 'Streuschuss',
  piercing: 'Durchschlagsschuss',
  boosters: 'Triebwerke',
  shield: 'Schild',
  points: 'Bonuspunkte',
  level: (level) => `Level ${level}`,
  levelOf: (level, levels) => `Level ${level} von ${levels}`,
  multiplier: (multiplier) => `Multiplikator ×${multiplier}`,
  lives: (lives) => count(lives, 'Leben', 'Leben'),
};
