import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { LOOK_FACES } from '../channels/looks.js';
import { cardBack, standardDeck, suitOf, type HandScene } from '../kit/cards.js';
import { button, dialog, inlineStyle } from '../kit/elements.js';
import { cardScene, seatsWith, type CardScene } from './support/card-scene.js';

export default {
  title: 'Kit/cards',
  parameters: { docs: { subtitle: 'The pieces of `arcade-elements/kit/cards`.' } },
} satisfies Meta;

const THIRTEEN = [0, 4, 9, 12, 15, 21, 23, 27, 34, 37, 41, 49, 50];
const DECK = Array.from({ length: 52 }, (_, card) => card);

const story = (scene: Parameters<typeof cardScene>[0]): StoryObj => ({
  render: () => cardScene(scene),
});

export const Cards = story(() => ({
  dialog: html`<div
    class="backdrop"
    role="img"
    aria-label="The 52 cards, and a back"
    ${inlineStyle({ display: 'grid', 'grid-template-columns': 'repeat(13, auto)', 'place-content': 'center', gap: '6px', '--w': '6.6cqw' })}
  >
    ${DECK.map((card) => standardDeck.face(card))}${cardBack}
  </div>`,
}));

/** Any card can be played on the discard pile. */
function shedding(element: CardScene, cards: number[]): HandScene<number> {
  const play = (card: number) =>
    element.change({
      hand: shedding(
        element,
        cards.filter((held) => held !== card),
      ),
      discardPile: [...element.scene.discardPile!, card],
    });
  return { cards, playable: cards, play };
}

export const Hand = story((element) => ({
  hand: shedding(element, THIRTEEN),
  discardPile: [],
  prompt: 'Click, drag, or use the arrows and Enter.',
}));

export const HandOfThirty = story((element) => ({
  hand: shedding(element, DECK.slice(0, 30)),
  discardPile: [],
}));

export const ChoosingCards = story((element) => {
  const choosing = (selected: number[]): HandScene<number> => ({
    cards: THIRTEEN,
    selected,
    playable: selected.length < 3 ? THIRTEEN : selected,
    play: (card) =>
      element.change({
        hand: choosing(
          selected.includes(card) ? selected.filter((each) => each !== card) : [...selected, card],
        ),
      }),
  });
  return { hand: choosing([12, 49]), prompt: 'Choose three cards.' };
});

export const Piles = story((element) => {
  const stock = (count: number) => ({
    count,
    draw: count
      ? () =>
          element.change({
            drawPile: stock(count - 1),
            hand: shedding(element, [...element.scene.hand!.cards, count + 20]),
          })
      : undefined,
  });
  return { hand: shedding(element, [3, 9, 50]), drawPile: stock(20), discardPile: [11, 17, 48] };
});

export const Trick = story((element) => {
  const plays = [
    { seat: 1, card: 33 },
    { seat: 2, card: 36 },
    { seat: 3, card: 28 },
  ];
  const play = (card: number) =>
    element.change({
      hand: { cards: THIRTEEN.filter((held) => held !== card) },
      trick: { plays: [...plays, { seat: 0, card }], winner: card > 36 ? 0 : 2 },
    });
  return {
    seats: seatsWith(13, 12, 12, 12),
    hand: { cards: THIRTEEN, playable: THIRTEEN.filter((card) => suitOf(card) === 'hearts'), play },
    trick: { plays },
    prompt: 'Follow suit.',
  };
});

export const Seats = story(() => ({
  seats: seatsWith(...LOOK_FACES.map((_, seat) => seat + 1)).map((seat) => ({
    ...seat,
    detail: `${seat.cards * 7} points`,
  })),
  turn: 3,
}));

export const Motion = story((element) => {
  const deal = async () => {
    await element.change({
      seats: seatsWith(0, 0, 0, 0),
      hand: { cards: [] },
      drawPile: { count: 52 },
    });
    await element.change({
      seats: seatsWith(13, 13, 13, 13),
      hand: { cards: THIRTEEN },
      drawPile: { count: 0 },
    });
  };
  return {
    drawPile: { count: 0 },
    hand: { cards: THIRTEEN },
    actions: [button('Deal', deal), button('Shout', () => element.table.shout('+13', 2))],
  };
});

export const Standings = story(({ table }) => {
  const rounds = [
    [4, 13, 0, 9],
    [0, 5, 20, 1],
    [3, 17, 6, 0],
  ];
  const content = table.standings({ seats: seatsWith(0, 0, 0, 0), seat: 0 }, rounds, {
    lowWins: true,
    target: 50,
  });
  return { dialog: dialog({ title: 'After three rounds', content }) };
});
