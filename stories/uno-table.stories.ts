import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { UnoCard, UnoMove, UnoPosition, UnoState } from '../channels/index.js';
import { metaFor, staged, type Staging } from './support/stage.js';
import { unoWhen } from './support/uno.js';

export default { title: 'Uno/uno-table', ...metaFor('uno-table', 'uno') } satisfies Meta;

const when = (reached: (state: UnoState) => boolean): Staging => ({
  setUp: ({ send, options }) => send({ type: 'load', save: unoWhen(reached, options) }),
});

/** Ann's screen, after some moves from a position. */
const laidOut = (
  position: UnoPosition,
  moves: UnoMove[],
  args?: object,
  press?: RegExp,
): StoryObj =>
  staged(
    { setUp: ({ send }) => moves.forEach((move) => send(move)), press },
    { players: 'Ann, Bo:easy, Cy:normal', seed: '1', position: JSON.stringify(position), ...args },
  );

const COLORS = ['red', 'yellow', 'green', 'blue'] as const;
const NAMES = ['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'];
const midRound = when(({ turn, discards }) => turn === 0 && discards.length > 5);

export const Playable: StoryObj = {};

export const NewGame: StoryObj = staged({ press: /^(New game|Nuev|Neues|Nouvelle)/ });

export const YourTurn: StoryObj = staged(midRound);

/** Between two people's turns, no hand shows. */
export const Curtain: StoryObj = { args: { players: 'Ann, Bo, Cy', seed: '1' } };

/** In House 3: a Wild Draw Four, a challenge that failed, and three more Wild Draw Fours. */
export const StackOf18: StoryObj = laidOut(
  {
    top: 'red-5',
    turn: 2,
    hands: [
      ['wild-draw4', 'red-1', 'yellow-4', 'green-skip', 'blue-9'],
      ['wild-draw4', 'red-2', 'green-3', 'blue-3'],
      ['wild-draw4', 'wild-draw4', 'yellow-8', 'green-8', 'blue-1'],
    ],
  },
  [
    { type: 'play', seat: 2, card: 'wild-draw4', color: 'green' },
    { type: 'challenge', seat: 0 },
    { type: 'play', seat: 0, card: 'wild-draw4', color: 'blue' },
    { type: 'play', seat: 1, card: 'wild-draw4', color: 'red' },
    { type: 'play', seat: 2, card: 'wild-draw4', color: 'yellow' },
  ],
  { rules: 'house-3' },
);

const bluff: UnoPosition = {
  top: 'red-5',
  turn: 2,
  hands: [
    ['red-1', 'yellow-4', 'green-skip', 'blue-9', 'wild'],
    ['red-2', 'green-3', 'blue-3'],
    ['wild-draw4', 'red-8', 'green-8', 'blue-1'],
  ],
};
const drawFour: UnoMove = { type: 'play', seat: 2, card: 'wild-draw4', color: 'green' };

export const AcceptOrChallenge: StoryObj = laidOut(bluff, [drawFour]);

/** The challenger alone sees the hand. */
export const Challenge: StoryObj = laidOut(bluff, [drawFour, { type: 'challenge', seat: 0 }]);

export const ChoosingAColour: StoryObj = laidOut({ ...bluff, turn: 0 }, [], {}, /^Wild/);

/** Ann holds the very card on top, and may play it out of turn. */
export const JumpIn: StoryObj = laidOut(
  {
    ...bluff,
    hands: [
      ['red-5', 'green-1', 'blue-9'],
      ['red-2', 'green-3'],
    ],
    turn: 1,
  },
  [],
  { players: 'Ann, Bo', seat: '0', 'jump-in': 'true' },
);

export const Teams: StoryObj = staged(midRound, {
  players: 'Ann, Bo:easy, Cy:normal, Di:hard',
  teams: 'true',
});

/** A hand of 15 cards has put a seat out of the round. */
export const Mercy: StoryObj = staged(
  when(({ turn, players }) => turn === 0 && players.some(({ out }) => out)),
  { mercy: 15, stacking: 'any', 'draw-until-playable': 'true' },
);

export const FortyCards: StoryObj = laidOut(
  {
    top: 'red-skip',
    hands: [
      COLORS.flatMap((color) => [...'0123456789'].map((digit) => `${color}-${digit}` as UnoCard)),
      ['red-2', 'green-3'],
      ['green-8', 'blue-1'],
    ],
  },
  [],
);

export const TenPlayers: StoryObj = staged(
  when(({ turn, discards }) => turn === 0 && discards.length > 8),
  { players: ['Ann', ...NAMES.map((name) => `${name}:easy`)].join(', ') },
);

export const RoundOver: StoryObj = staged(when(({ phase }) => phase === 'round-over'));

export const MatchOver: StoryObj = staged(
  when(({ phase }) => phase === 'match-over'),
  { target: 150 },
);

export const Spectator: StoryObj = { ...YourTurn, args: { seat: 'none' } };

export const Phone: StoryObj = staged({ ...midRound, box: 'phone' });

export const TenPlayersOnAPhone: StoryObj = staged(
  { ...TenPlayers.parameters, box: 'phone' },
  TenPlayers.args,
);

export const Dark: StoryObj = { ...RoundOver, globals: { scheme: 'dark' } };

export const NeonTheme: StoryObj = { ...YourTurn, globals: { theme: 'neon' } };

export const PaperTheme: StoryObj = { ...YourTurn, globals: { theme: 'paper' } };

export const German: StoryObj = { ...StackOf18, globals: { language: 'de' } };

export const Spanish: StoryObj = { ...Challenge, globals: { language: 'es' } };

export const French: StoryObj = { ...Teams, globals: { language: 'fr' } };
