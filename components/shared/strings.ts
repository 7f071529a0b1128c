/** The words that all games have. */
export interface CommonStrings {
  /** A language tag, for screen readers and for numbers. */
  readonly locale: string;
  readonly waiting: string;
  readonly otherProtocol: string;
  readonly notSaving: string;
  readonly mute: string;
}

export const commonStrings: CommonStrings = {
  locale: 'en',
  waiting: 'Waiting for the game…',
  otherProtocol: 'This view and its game speak different protocol versions.',
  notSaving: 'Not saving: storage is blocked or full',
  mute: 'Mute',
};

/** For one language, a function that writes a count with its noun: "1 card", "1,000 cards". */
export function counter(locale: string) {
  let rules: Intl.PluralRules | undefined;
  return (count: number, one: string, other: string) => {
    rules ??= new Intl.PluralRules(locale);
    return `${count.toLocaleString(locale)} ${rules.select(count) === 'one' ? one : other}`;
  };
}
