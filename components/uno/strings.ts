import { OBSTACLES } from '../../channels/uno-common.js';
import { commonStrings, counter } from '../shared/strings.js';

const count = counter('en');
const cards = (number: number) => count(number, 'card', 'cards');
const turns = (number: number) => count(number, 'turn', 'turns');
const points = (number: number) => count(number, 'point', 'points');

/** Keys in kebab-case are the model's own words: cards, rule sets, events, and the codes of refusals. */
export const unoStrings = {
  ...commonStrings,

  // Cards
  red: 'red',
  yellow: 'yellow',
  green: 'green',
  blue: 'blue',
  skip: 'Skip',
  reverse: 'Reverse',
  draw2: 'Draw Two',
  wild: 'Wild',
  'wild-draw4': 'Wild Draw Four',
  'wild-swap': 'Swap Hands',
  card: (color: string, face: string) => `${color} ${face}`,
  cards,
  turns,
  points,

  // Menus
  title: 'Uno',
  howToPlay: 'Match the colour, number or symbol, and be the first with no cards.',
  controls:
    'Press a card to play it, or the pile to draw. Keys: arrows and Enter, D to draw, U for UNO, C to catch.',
  continue: 'Continue',
  newGame: 'New game',
  load: 'Load',
  rules: 'Rules',
  menu: 'Menu',
  resume: 'Resume',
  save: 'Save',
  leave: 'Leave',
  close: 'Close',
  cancel: 'Cancel',
  discardTitle: 'Discard the unfinished match?',
  discard: 'Discard',
  noMatch: 'No match has started yet.',
  badSeat: '"seat" takes a seat at the table, counted from 0, or "none".',

  // New game
  player: 'Player',
  players: 'Players',
  nameOf: (place: number) => `Name of player ${place}`,
  kindOf: (place: number) => `Type of player ${place}`,
  removePlayer: (place: number) => `Remove player ${place}`,
  addPlayer: 'Add player',
  person: 'Person',
  easy: 'Easy bot',
  normal: 'Normal bot',
  hard: 'Hard bot',
  nameEmpty: 'Enter a name.',
  nameTaken: 'That name is already taken.',
  nameTooLong: (limit: number) => `Use at most ${limit} characters.`,
  swapCards: 'Swap Hands cards',
  target: 'Target score',
  targetHint: '0 plays a single round.',
  targetInvalid: 'Enter a whole number from 0.',
  start: 'Start',

  // Rules
  classic: 'Classic',
  'house-1': 'House 1: you must play',
  'house-2': 'House 2: chains',
  'house-3': 'House 3: stacks',
  'classic-summary': 'Play one card or draw one; a card just drawn may be played.',
  'house-1-summary': 'Every turn ends with a card played: draw until you have one.',
  'house-2-summary': 'As House 1, but go on playing while your cards match. No challenges.',
  'house-3-summary':
    'Pass on a Skip, Draw Two or Wild Draw Four with another, or draw the total and miss a turn for each.',
  'skip-rule': 'The next player is passed over.',
  'reverse-rule': 'Play changes direction.',
  'draw2-rule': 'The next player draws two and is passed over.',
  'wild-rule': 'Goes on any card, and names the colour.',
  'wild-draw4-rule':
    'The next player draws four, or challenges: if you held the colour, you draw four; if not, they draw six.',
  'wild-swap-rule': 'A wild that swaps your hand with another.',
  unoRule: 'Down to one card? Call UNO, or draw two if you are caught.',
  scoringRule:
    'Go out to score all other hands: numbers at face value, symbols 20, Swap Hands 40, other wilds 50.',

  // The table
  round: (round: number) => `Round ${round}`,
  log: 'Move log',
  hand: (name: string, number: number) => `${name}’s hand, ${cards(number)}`,
  owes: (number: number) => `owes ${turns(number)}`,
  topCard: (card: string) => `Top card: ${card}.`,
  colorInForce: (color: string) => `Colour: ${color}.`,
  clockwise: 'Play goes clockwise.',
  anticlockwise: 'Play goes anticlockwise.',
  draw: 'Draw',
  drawUntilPlayable: 'Draw until playable',
  pass: 'Pass',
  endTurn: 'End turn',
  done: 'Done',
  uno: 'UNO!',
  catch: (name: string) => `Catch ${name}`,
  accept: 'Accept',
  drawPrice: (number: number) => `draw ${number}`,
  missPrice: (number: number) => `miss ${turns(number)}`,
  challenge: 'Challenge',
  challengePrice: (number: number) => `draw ${number} if wrong`,
  chooseColor: 'Choose a colour',
  choosePartner: 'Swap hands with',
  newCard: 'new',
  lift: 'Show my cards',
  passScreen: (name: string) => `Pass the screen to ${name}.`,
  bluff: (name: string, color: string) => `A bluff: ${name} held ${color}.`,
  noBluff: (name: string, color: string) => `No bluff: ${name} held no ${color} card.`,

  // What to do now
  turnOf: (name: string) => `${name}’s turn`,
  playOrDraw: 'Your turn: play a card or draw.',
  mustPlay: 'Your turn: play a card.',
  mustDraw: 'Your turn: nothing fits, so draw.',
  mustPass: 'Nothing to play.',
  playOn: 'Play on, or end your turn.',
  answer: 'Your turn: accept or challenge.',
  addOrAccept: 'Your turn: add to the stack, or accept.',
  mustAccept: 'Your turn: you have nothing to add.',
  youDrew: (names: string) => `You drew ${names}.`,
  callUno: 'One card left: call UNO!',
  pressDone: 'Press Done when you have seen your cards.',
  tapAgain: (card: string) => `Tap again to play ${card}.`,

  // What happened
  dealt: (name: string, card: string) => `${name} dealt and turned up ${card}.`,
  played: (name: string, card: string) => `${name} played ${card}.`,
  choseColor: (name: string, color: string) => `${name} chose ${color}.`,
  drew: (name: string, number: number) => `${name} drew ${cards(number)}.`,
  swapped: (name: string, other: string) => `${name} swapped hands with ${other}.`,
  challenged: (name: string, other: string, bluff: boolean) =>
    `${name} challenged ${other}: ${bluff ? 'a' : 'no'} bluff.`,
  caught: (name: string, other: string) => `${name} caught ${other}.`,
  passed: (name: string) => `${name} ended the turn.`,
  'call-uno': (name: string) => `${name} called UNO!`,
  forgotUno: (name: string) => `${name} has one card and has not called UNO.`,
  reversed: 'Play changed direction.',
  skipped: (name: string) => `${name} was skipped.`,
  'missed-turn': (name: string) => `${name} missed a turn.`,
  'took-stack': (name: string) => `${name} had to take the stack.`,
  reshuffled: 'The discards were shuffled.',
  'went-out': (name: string) => `${name} went out.`,

  // Results
  roundWinner: (name: string) => `${name} wins the round`,
  matchWinner: (name: string) => `${name} wins the match!`,
  nextRound: 'Next round',
  playAgain: 'Play again',
  mainMenu: 'Main menu',
  scores: 'Scores',
  total: 'Total',
  firstTo: (target: number) => (target ? `First to ${points(target)}` : 'A single round'),

  // Refusals
  refused: 'That cannot be done now.',
  ...OBSTACLES,
  'not-exposed': 'Too late.',
  'not-allowed': 'This screen is not allowed to do that.',
  'save-too-large': 'That file is too large: the limit is 1 MB.',
  'save-unreadable': 'That file cannot be read: it is cut short, or is not a saved game.',
  'save-other-game': 'That save is of another game.',
  'save-too-new': 'That save is from a newer version.',
  /** `detail` is the model's own account, in English. */
  'save-impossible': (detail: string) => detail,
};

export type UnoStrings = Readonly<typeof unoStrings>;
