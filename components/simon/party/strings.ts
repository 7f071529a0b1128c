/** The words that a party adds to `<simon-board>`. `names` is one name, or a list of `count`. */
export interface SimonPartyStrings {
  readonly title: string;
  readonly intro: string;
  readonly getReady: string;
  readonly players: string;
  readonly you: string;
  readonly keys: string;
  readonly everyonesTurn: string;
  readonly waitingFor: (names: string) => string;
  readonly waitingForMany: (count: string) => string;
  readonly stillIn: (count: string) => string;
  readonly wrongPad: string;
  readonly tooLate: string;
  readonly turnOf: (name: string) => string;
  readonly lookAway: string;
  readonly answer: string;
  readonly watchAgain: string;
  readonly allRight: string;
  readonly nobodyOut: string;
  readonly nobodyRight: string;
  readonly onceMore: string;
  readonly youAreOut: string;
  readonly areOut: (names: string, count: number) => string;
  readonly noAnswerFrom: (names: string) => string;
  readonly youWin: string;
  readonly win: (names: string, count: number) => string;
  readonly nobodyWins: string;
  readonly wentFurthest: string;
  readonly longest: string;
  /** How a player stands, for screen readers. */
  readonly marks: {
    readonly answering: string;
    readonly answered: string;
    readonly right: string;
    readonly wrong: string;
    readonly passed: string;
    readonly out: string;
  };
  readonly morseHint: string;
  readonly classicHint: string;
}

export const party: SimonPartyStrings = {
  title: 'Simon party',
  intro: 'Watch the pads, then repeat them in secret. The last one in wins.',
  getReady: 'Get ready',
  players: 'Players',
  you: 'You',
  keys: 'Tap the pads, or press R and B.',
  everyonesTurn: 'Repeat it',
  waitingFor: (names) => `Waiting for ${names}`,
  waitingForMany: (count) => `Waiting for ${count} players`,
  stillIn: (count) => `${count} still in`,
  wrongPad: 'Wrong pad',
  tooLate: 'Time is up',
  turnOf: (name) => `${name}, your turn`,
  lookAway: 'Everyone else, look away.',
  answer: 'Answer',
  watchAgain: 'Watch again',
  allRight: 'Everyone got it',
  nobodyOut: 'Nobody is out',
  nobodyRight: 'Nobody got it',
  onceMore: 'The same one, once more.',
  youAreOut: 'You are out',
  areOut: (names, count) => `${names} ${count > 1 ? 'are' : 'is'} out`,
  noAnswerFrom: (names) => `No answer from ${names}.`,
  youWin: 'You win!',
  win: (names, count) => `${names} ${count > 1 ? 'win' : 'wins'}!`,
  nobodyWins: 'Nobody wins',
  wentFurthest: 'Everyone slipped, so the furthest wins.',
  longest: 'Longest sequence',
  marks: {
    answering: 'answering',
    answered: 'has answered',
    right: 'right',
    wrong: 'wrong',
    passed: 'no answer',
    out: 'out',
  },
  morseHint: 'The sequence spells a word in Morse code.',
  classicHint: 'The sequence is random.',
};
