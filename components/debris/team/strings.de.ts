import type { DebrisTeamStrings } from './strings.js';

/** Model-translated. */
export const team: DebrisTeamStrings = {
  you: 'Du',
  name: 'Name',
  pilot: 'Autopilot',
  gamepad: 'Gamepad',
  enterKey: 'Enter',
  spaceKey: 'Leertaste',
  addPlayer: 'Spieler hinzufügen',
  podHint: 'Flieg zu einem Teammitglied, um schneller zurückzukommen',
  removePlayer: (name) => `${name} entfernen`,
  joined: (name) => `${name} ist dabei`,
  isOut: (name) => `${name} hat kein Leben mehr`,
  isBack: (name) => `${name} ist zurück`,
  levelCount: 'Level',
};
