export const strings = {
  title: 'Hearts',
  hand: (number: number, target: number) => `Hand ${number}, playing to ${target}`,
  /** By the number of seats that the cards go on, from 1. */
  directions: ['to the left', 'across', 'to the right'],
  choose: (direction: string) => `Choose three cards to pass ${direction}.`,
  pass: 'Pass',
  ready: 'ready',
  yourTurn: 'Your turn: play a card.',
  waitingFor: (names: string) => `Waiting for ${names}.`,
  rules: {
    open: 'The two of clubs leads.',
    follow: 'You must follow suit.',
    firstTrick: 'No points may fall on the first trick.',
    unbroken: 'Hearts cannot be led until one has fallen.',
  },
  heartsBroken: 'Hearts are broken!',
  scored: 'The hand is over',
  moon: (name: string) => `${name} shot the moon!`,
  next: 'Next hand',
  youWon: 'You win!',
  won: (names: string) => `${names} won`,
};
