import type { Period } from '../../../channels/leaderboard.js';
import type { NameStrings } from '../names.js';

/** The words of `<arcade-leaderboard>`. Scores and ranks come written in the language. */
export interface LeaderboardStrings extends NameStrings {
  /** A language tag, for screen readers and for numbers. */
  readonly locale: string;
  readonly title: string;
  readonly board: string;
  /** The name of a board whose game has its usual options. */
  readonly standard: string;
  /** Words for the options and values that name a board. Others are shown as they are spelt. */
  readonly optionWords: Readonly<Record<string, string>>;
  readonly period: string;
  readonly periods: Readonly<Record<Period, string>>;
  readonly rank: string;
  readonly player: string;
  readonly score: string;
  readonly replay: string;
  readonly you: string;
  readonly signedIn: string;
  readonly watch: (name: string) => string;
  readonly loading: string;
  readonly empty: string;
  readonly tryAgain: string;

  readonly offer: (score: string) => string;
  readonly consent: string;
  readonly send: string;
  readonly sendAs: (name: string) => string;
  /** On a game's end screen. */
  readonly add: (score: string) => string;
  readonly addAs: (score: string, name: string) => string;
  readonly changeName: string;
  readonly notNow: string;
  readonly sending: string;
  readonly sent: (score: string, rank: string) => string;
  readonly sentDaily: (score: string, rank: string) => string;
  readonly bestStands: (best: string, rank: string) => string;
  readonly kept: string;

  readonly unreachable: string;
  readonly notSetUp: string;
  readonly notRanked: string;
  readonly alreadyThere: string;
  readonly wrongDay: string;
  readonly signIn: string;
  readonly banned: string;
  readonly refused: string;
  readonly noReplay: string;
  readonly notYet: string;
}

export const leaderboardStrings: LeaderboardStrings = {
  locale: 'en',
  title: 'Leaderboard',
  board: 'Kind of game',
  standard: 'Standard',
  optionWords: {
    daily: 'Daily',
    easy: 'Easy',
    normal: 'Normal',
    hard: 'Hard',
    endless: 'Endless',
    levels: 'Levels',
    lives: 'Lives',
    morse: 'Morse',
    classic: 'Classic',
  },
  period: 'Period',
  periods: { day: 'Today', week: 'This week', all: 'All time' },
  rank: 'Rank',
  player: 'Player',
  score: 'Score',
  replay: 'Replay',
  you: 'You',
  signedIn: 'Signed in',
  watch: (name) => `Watch the replay by ${name}`,
  loading: 'Loading…',
  empty: 'No scores yet. Yours could be the first.',
  tryAgain: 'Try again',

  offer: (score) => `You scored ${score}. Put it on the board?`,
  consent: 'Everyone will see your name and your replay.',
  yourName: 'Your name',
  nameEmpty: 'Type a name.',
  nameTooLong: (limit) => `A name has at most ${limit} characters.`,
  nameRefused: 'That name cannot be used. Try another.',
  send: 'Send',
  sendAs: (name) => `Send as ${name}`,
  add: (score) => `Put ${score} on the board`,
  addAs: (score, name) => `Put ${score} on the board as ${name}`,
  changeName: 'Change name',
  notNow: 'No, thanks',
  sending: 'Sending…',
  sent: (score, rank) => `Your ${score} is on the board: number ${rank} of all time.`,
  sentDaily: (score, rank) => `Your ${score} is on the board: number ${rank} of the day.`,
  bestStands: (best, rank) => `Sent. Your best, ${best}, keeps you at number ${rank}.`,
  kept: 'Not sent yet. Your score is kept, and will be sent again.',

  unreachable: 'The leaderboard cannot be reached.',
  notSetUp: 'There is no leaderboard for this game.',
  notRanked: 'Games with these settings are not ranked.',
  alreadyThere: 'This very run is on the board already.',
  wrongDay: 'A daily game counts only on its own day.',
  signIn: 'Sign in to put your score on the board.',
  banned: 'You can no longer send scores here.',
  refused: 'This game could not be accepted.',
  noReplay: 'That replay cannot be opened.',
  notYet: 'That would give the day’s game away. Send a score of your own first.',
};
