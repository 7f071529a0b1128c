import { commonStrings as english, type CommonStrings } from './strings.js';

/** Model-translated. */
export const commonStrings: Required<CommonStrings> = {
  ...english,
  locale: 'fr',
  waiting: 'En attente du jeu…',
  otherProtocol: 'Cette vue et son jeu utilisent des versions différentes du protocole.',
  notSaving: 'Pas de sauvegarde\u00a0: stockage bloqué ou plein',
  mute: 'Couper le son',
  volume: 'Volume',
  broken: 'Désolé, ce jeu ne peut pas s’afficher.',
  droppedOldest: 'Votre plus ancienne partie en cours a été effacée, faute de place',
  simplerBot: 'Un bot n’a pas pu être chargé. Un plus simple joue en attendant',
  dailyTitle: (date) => `Défi du ${date}`,
  dailyStreak: (days) => `${days} jours de suite`,
  dailyUnfinished: (date) => `Continuer reprend le ${date}`,
  dailyScore: (score) => `Score\u00a0: ${score}`,
  copyLine: 'Copier',
  lineCopied: 'Copié',
  endingHeadline: 'Partie terminée',
  endingRecord: 'Nouveau record\u00a0!',
  endingAction: 'Rejouer',
  endingScore: 'Score',
  endingBest: 'Record',
  endingStreak: 'Jours de suite',
  endingRank: 'Rang',
};
