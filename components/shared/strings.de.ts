import type { CommonStrings } from './strings.js';

/** Model-translated. */
export const commonStrings: CommonStrings = {
  locale: 'de',
  waiting: 'Warten auf das Spiel …',
  otherProtocol: 'Diese Ansicht und ihr Spiel verwenden verschiedene Protokollversionen.',
  notSaving: 'Kein Speichern: Speicher gesperrt oder voll',
  mute: 'Stummschalten',
};
