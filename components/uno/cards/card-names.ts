import type { UnoCard, UnoColor, UnoSymbol, UnoWild } from '../../../channels/uno.js';
import type { UnoText } from '../strings.js';

export function cardName(text: UnoText, card: UnoCard): string {
  const [color, face] = card.split('-') as [UnoColor | 'wild', string];
  if (color === 'wild') return text[card as UnoWild];
  return text.card(text[color], text[face as UnoSymbol] ?? face);
}

export const cardNames = (text: UnoText, cards: readonly UnoCard[]) =>
  cards.map((card) => cardName(text, card)).join(', ');
