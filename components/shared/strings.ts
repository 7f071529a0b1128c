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
};

/** For one language, a function that writes a count with its noun: "1 card", "1,000 cards". */
export function counter(locale: string) {
  let rules: Intl.PluralRules | undefined;
  return (count: number, one: string, other: string) => {
    rules ??= new Intl.PluralRules(locale);
    return `${count.toLocaleString(locale)} ${rules.select(count) === 'one' ? one : other}`;
  };
}
