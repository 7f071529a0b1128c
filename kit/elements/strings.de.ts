import { commonStrings as english, type CommonStrings } from './strings.js';

/** Model-translated. */
export const commonStrings: Required<CommonStrings> = {
  ...english,
  locale: 'de',
  waiting: 'Warten auf das Spiel …',
  otherProtocol: 'Diese Ansicht und ihr Spiel verwenden verschiedene Protokollversionen.',
  notSaving: 'Kein Speichern: Speicher gesperrt oder voll',
  mute: 'Stummschalten',
  volume: 'Lautstärke',
  broken: 'Dieses Spiel kann leider nicht angezeigt werden.',
  droppedOldest: 'Dein ältestes offenes Spiel wurde gelöscht, um Platz zu schaffen',
  simplerBot: 'Ein Bot wurde nicht geladen. Bis es klappt, spielt ein einfacherer',
  dailyTitle: (date) => `Tagesaufgabe vom ${date}`,
  dailyStreak: (days) => `${days} Tage in Folge`,
  dailyUnfinished: (date) => `Fortsetzen spielt den ${date}`,
  dailyScore: (score) => `Punkte: ${score}`,
  copyLine: 'Kopieren',
  lineCopied: 'Kopiert',
  endingHeadline: 'Spiel vorbei',
  endingRecord: 'Neuer Rekord!',
  endingAction: 'Noch einmal',
  endingScore: 'Punkte',
  endingBest: 'Rekord',
  endingStreak: 'Tage in Folge',
  endingRank: 'Platz',
};
