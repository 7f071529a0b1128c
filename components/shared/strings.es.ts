import type { CommonStrings } from './strings.js';

/** Model-translated. */
export const commonStrings: CommonStrings = {
  locale: 'es',
  waiting: 'Esperando al juego…',
  otherProtocol: 'Esta vista y su juego usan versiones distintas del protocolo.',
  notSaving: 'No se guarda: almacenamiento bloqueado o lleno',
  mute: 'Silenciar',
};
