import { commonStrings as english, type CommonStrings } from './strings.js';

/** Model-translated. */
export const commonStrings: Required<CommonStrings> = {
  ...english,
  locale: 'es',
  waiting: 'Esperando al juego…',
  otherProtocol: 'Esta vista y su juego usan versiones distintas del protocolo.',
  notSaving: 'No se guarda: almacenamiento bloqueado o lleno',
  mute: 'Silenciar',
  volume: 'Volumen',
  broken: 'Lo sentimos, no se puede mostrar este juego.',
  droppedOldest: 'Se borró tu partida sin terminar más antigua para hacer sitio',
  simplerBot: 'Un bot no se ha cargado. Juega otro más sencillo mientras se reintenta',
  dailyTitle: (date) => `Reto diario del ${date}`,
  dailyStreak: (days) => `${days} días seguidos`,
  dailyUnfinished: (date) => `Continuar retoma el ${date}`,
  dailyScore: (score) => `Puntos: ${score}`,
  copyLine: 'Copiar',
  lineCopied: 'Copiado',
  endingHeadline: 'Fin de la partida',
  endingRecord: '¡Nuevo récord!',
  endingAction: 'Otra vez',
  endingScore: 'Puntos',
  endingBest: 'Récord',
  endingStreak: 'Días seguidos',
  endingRank: 'Puesto',
};
