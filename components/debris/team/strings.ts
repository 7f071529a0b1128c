/** The words that only a team of Space Debris needs. */
export interface DebrisTeamStrings {
  /** On your own ship. */
  readonly you: string;
  readonly name: string;
  /** The computer player. */
  readonly pilot: string;
  readonly gamepad: string;
  readonly enterKey: string;
  readonly spaceKey: string;
  readonly addPlayer: string;
  /** For a player who is out of lives. */
  readonly podHint: string;
  readonly removePlayer: (name: string) => string;
  readonly joined: (name: string) => string;
  readonly isOut: (name: string) => string;
  readonly isBack: (name: string) => string;
  /** In a room's lobby. */
  readonly levelCount: string;
}

export const team: DebrisTeamStrings = {
  you: 'You',
  name: 'Name',
  pilot: 'Pilot',
  gamepad: 'Gamepad',
  enterKey: 'Enter',
  spaceKey: 'Space',
  addPlayer: 'Add a player',
  podHint: 'Fly to a teammate to come back sooner',
  removePlayer: (name) => `Remove ${name}`,
  joined: (name) => `${name} has joined`,
  isOut: (name) => `${name} is out of lives`,
  isBack: (name) => `${name} is back`,
  levelCount: 'Levels',
};
