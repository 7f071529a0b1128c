import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { partyAfter, simonAfter } from './support/simon.js';
import { metaFor, staged, type Staging } from './support/stage.js';

export default { title: 'Simon/simon-board', ...metaFor('simon-board', 'simon') } satisfies Meta;

const after = (rounds: number, ending?: 'slip'): Staging => ({
  setUp: ({ send, options }) => send({ type: 'load', save: simonAfter(rounds, options, ending) }),
});
const hello = { message: 'Hello' };

export const Playable: StoryObj = {};

/** Twelve rounds have earned three letters. */
export const YourTurn: StoryObj = staged(after(12), hello);

export const MessageDecoded: StoryObj = staged(after(9), { message: 'SOS' });

export const Lost: StoryObj = staged(after(6, 'slip'), hello);

/** A random sequence, with no tape. */
export const Classic: StoryObj = staged(after(4), { mode: 'classic' });

export const Phone: StoryObj = staged({ ...after(12), box: 'phone' }, hello);

/** In a wide box, the console moves to the side. */
export const WideBox: StoryObj = staged({ ...after(12), box: 'wide' }, hello);

export const Dark: StoryObj = { ...YourTurn, globals: { scheme: 'dark' } };

export const NeonTheme: StoryObj = { ...YourTurn, globals: { theme: 'neon' } };

export const PaperTheme: StoryObj = { ...YourTurn, globals: { theme: 'paper' } };

export const German: StoryObj = { ...Lost, globals: { language: 'de' } };

export const French: StoryObj = { ...YourTurn, globals: { language: 'fr' } };

/** A party's code is fetched when a board first meets one. */
const play: StoryObj['play'] = async ({ canvasElement }) => {
  const board = () => canvasElement.querySelector('simon-board')?.shadowRoot;
  while (!board()?.querySelector('[part=players]')) await new Promise(requestAnimationFrame);
};

function party(players: string, rounds: number, ending?: 'reveal' | 'end'): StoryObj {
  const staging: Staging = {
    setUp: ({ send, options }) => send({ type: 'load', save: partyAfter(rounds, options, ending) }),
  };
  return { ...staged(staging, { players }), play };
}

const friends = 'Ann, Bo, Cy, Di';

export const Party: StoryObj = { args: { players: friends }, play };

/** People who share a screen answer one after another. */
export const PartyCallsAPlayer: StoryObj = party(friends, 4);

export const PartyAgainstBots: StoryObj = party('Ann, Bolt:hard, Cog:hard', 4);

export const PartyOfTen: StoryObj = party(`${friends}, Ed, Flo, Gus, Hal, Ida, Jo`, 5, 'reveal');

export const PartyWon: StoryObj = party(friends, 9, 'end');

export const OwnIntro: StoryObj = staged({
  slotted: html`<span slot="intro">Decode the tape to learn this week’s password.</span>`,
});
