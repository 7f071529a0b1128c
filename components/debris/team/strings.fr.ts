import type { DebrisTeamStrings } from './strings.js';

/** Model-translated. */
export const team: DebrisTeamStrings = {
  you: 'Vous',
  name: 'Nom',
  pilot: 'Pilote',
  gamepad: 'Manette',
  enterKey: 'Entrée',
  spaceKey: 'Espace',
  addPlayer: 'Ajouter un joueur',
  podHint: 'Rejoignez un coéquipier pour revenir plus vite',
  removePlayer: (name) => `Retirer ${name}`,
  joined: (name) => `${name} rejoint la partie`,
  isOut: (name) => `${name} n’a plus de vies`,
  isBack: (name) => `${name} est de retour`,
  levelCount: 'Niveaux',
};
