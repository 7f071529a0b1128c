/** The words of the replay player, its buttons on an end screen, and the Share dialog. */
export interface ReplayStrings {
  /** A language tag. For Spanish, German and French, it alone brings that language's words. */
  readonly locale: string;
  /** The player's name, for screen readers. */
  readonly replay: string;
  readonly watch: string;
  readonly share: string;
  readonly race: string;
  readonly backToReplay: string;
  readonly play: string;
  readonly pause: string;
  readonly playAgain: string;
  readonly previousMove: string;
  readonly nextMove: string;
  readonly position: string;
  /** The scrubber's value, for screen readers. The times are written as 1:05. */
  readonly timeOf: (time: string, duration: string) => string;
  readonly moveOf: (move: string, moves: string) => string;
  readonly speed: string;
  readonly hand: string;
  readonly noHand: string;
  /** For a seat that has no name. */
  readonly player: (number: string) => string;
  readonly close: string;
  readonly shareTitle: string;
  readonly link: string;
  readonly shareHint: string;
  readonly longLink: string;
  readonly fileOnly: string;
  readonly copyLink: string;
  readonly copied: string;
  readonly copyByHand: string;
  readonly send: string;
  readonly saveFile: string;
  readonly saved: string;
  /** The field in the Share dialog. */
  readonly yourName?: string;
  /** The card that a shared link opens on. A run is of a game for one, and a match of any other. */
  readonly runOf?: (name: string) => string;
  readonly matchOf?: (name: string) => string;
  readonly sharedRun?: string;
  readonly sharedMatch?: string;
  readonly dailyOf?: (date: string) => string;
  readonly toBeat?: string;
  readonly wonBy?: (names: string) => string;
  readonly noWinner?: string;
  readonly tryToBeat?: string;
  readonly empty: string;
  readonly loading: string;
  readonly tryAgain: string;
  readonly unreadable: string;
  readonly tooLarge: string;
  readonly tooNew: string;
  readonly unknownGame: string;
  readonly illegal: string;
  readonly unfinished: string;
  readonly unavailable: string;
  readonly broken: string;
}

export const replay: Required<ReplayStrings> = {
  locale: 'en',
  replay: 'Replay',
  watch: 'Watch replay',
  share: 'Share',
  race: 'Beat this run',
  backToReplay: 'Back to the replay',
  play: 'Play',
  pause: 'Pause',
  playAgain: 'Watch again',
  previousMove: 'Previous move',
  nextMove: 'Next move',
  position: 'Position',
  timeOf: (time, duration) => `${time} of ${duration}`,
  moveOf: (move, moves) => `Move ${move} of ${moves}`,
  speed: 'Speed',
  hand: 'Whose hand to see',
  noHand: 'No hand',
  player: (number) => `Player ${number}`,
  close: 'Close',
  shareTitle: 'Share this replay',
  link: 'Link',
  shareHint: 'The whole game is in the link. Nothing is uploaded.',
  longLink: 'It is a long link. If an app cuts it short, send the file.',
  fileOnly: 'This replay can be shared only as a file.',
  copyLink: 'Copy link',
  copied: 'The link is copied.',
  copyByHand: 'The link is selected. Copy it from there.',
  send: 'Send…',
  saveFile: 'Save file',
  saved: 'Look for the file in your downloads.',
  yourName: 'Your name (optional)',
  runOf: (name) => `${name}’s run`,
  matchOf: (name) => `${name}’s match`,
  sharedRun: 'A shared run',
  sharedMatch: 'A shared match',
  dailyOf: (date) => `Daily challenge, ${date}`,
  toBeat: 'Score to beat',
  wonBy: (names) => `Won by ${names}`,
  noWinner: 'A draw',
  tryToBeat: 'Try to beat it',
  empty: 'There is no replay to show yet.',
  loading: 'Opening the replay…',
  tryAgain: 'Try again',
  unreadable:
    'This is not a replay, or a part of it is missing. Ask for the link or the file again.',
  tooLarge: 'This replay is too long to open.',
  tooNew: 'This replay comes from a newer version of the game than this page has.',
  unknownGame: 'This replay is of a game that this page does not have.',
  illegal: 'This replay breaks the rules of the game. It may have been changed.',
  unfinished: 'This replay stops before the end of its game.',
  unavailable: 'The replay could not be fetched.',
  broken: 'Sorry, this replay cannot be shown.',
};
