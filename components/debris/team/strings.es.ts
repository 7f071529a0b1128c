import type { DebrisTeamStrings } from './strings.js';

/** Model-translated. */
export const team: DebrisTeamStrings = {
  you: 'Tú',
  name: 'Nombre',
  pilot: 'Piloto',
  gamepad: 'Mando',
  enterKey: 'Intro',
  spaceKey: 'Espacio',
  addPlayer: 'Añadir un jugador',
  podHint: 'Vuela hacia un compañero para volver antes',
  removePlayer: (name) => `Quitar a ${name}`,
  joined: (name) => `${name} se ha unido`,
  isOut: (name) => `${name} no tiene vidas`,
  isBack: (name) => `${name} ha vuelto`,
  levelCount: 'Niveles',
};
