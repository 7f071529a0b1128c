/** The words that all games have. */
export interface CommonStrings {
  /** A language tag, for screen readers and for numbers. */
  readonly locale: string;
  readonly waiting: string;
  readonly otherProtocol: string;
  readonly notSaving: string;
  readonly mute: string;
  readonly volume?: string;
  /** Shown in place of a game that cannot be drawn. The console has the details. */
  readonly broken?: string;
  /** Shown when storing this game removed the oldest unfinished one. */
  readonly droppedOldest?: string;
  /** Shown while a computer player cannot be fetched. */
  readonly simplerBot?: string;
  /** Names a daily game. `date` is already written in `locale`. */
  readonly dailyTitle?: (date: string) => string;
  /** For two days or more. */
  readonly dailyStreak?: (days: string) => string;
  /** Beside today's title, where Continue would play the game of an earlier day. */
  readonly dailyUnfinished?: (date: string) => string;
  readonly dailyScore?: (score: string) => string;
  /** The line that a player shares. `streak` is `dailyStreak`'s text, or empty on the first day. */
  readonly dailyLine?: (game: string, title: string, outcome: string, streak: string) => string;
  readonly copyLine?: string;
  readonly lineCopied?: string;
  /** The end screen's words, where a game has none of its own. */
  readonly endingHeadline?: string;
  readonly endingRecord?: string;
  readonly endingAction?: string;
  /** The labels of its figures. */
  readonly endingScore?: string;
  readonly endingBest?: string;
  readonly endingStreak?: string;
  readonly endingRank?: string;
}

export const commonStrings: Required<CommonStrings> = {
  locale: 'en',
  waiting: 'Waiting for the game…',
  otherProtocol: 'This view and its game speak different protocol versions.',
  notSaving: 'Not saving: storage is blocked or full',
  mute: 'Mute',
  volume: 'Volume',
  broken: 'Sorry, this game cannot be shown.',
  droppedOldest: 'Your oldest unfinished game was removed to make room',
  simplerBot: 'A bot did not load. A simpler one plays while we try again',
  dailyTitle: (date) => `Daily challenge, ${date}`,
  dailyStreak: (days) => `${days} days in a row`,
  dailyUnfinished: (date) => `Continue plays ${date}`,
  dailyScore: (score) => `Score ${score}`,
  dailyLine: (...parts) => parts.filter(Boolean).join(' · '),
  copyLine: 'Copy',
  lineCopied: 'Copied',
  endingHeadline: 'Game over',
  endingRecord: 'New best!',
  endingAction: 'Play again',
  endingScore: 'Score',
  endingBest: 'Best',
  endingStreak: 'Day streak',
  endingRank: 'Rank',
};

/** For one language, a function that writes a count with its noun: "1 card", "1,000 cards". */
export function counter(locale: string) {
  let rules: Intl.PluralRules | undefined;
  return (count: number, one: string, other: string) => {
    rules ??= new Intl.PluralRules(locale);
    return `${count.toLocaleString(locale)} ${rules.select(count) === 'one' ? one : other}`;
  };
}
