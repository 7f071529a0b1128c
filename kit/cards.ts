// `arcade-elements/kit/cards`: what a card game's table is made from.
export {
  CardTable,
  cardTableStyles,
  type CardTableOptions,
  type HandScene,
  type Scene,
} from './cards/card-table.js';
export { cardBack, cardStyles, type CardValue, type Deck } from './cards/deck.js';
export { Hand, hiddenHand, type HandView, type HeldCard } from './cards/hand.js';
export { CardMotion } from './cards/motion.js';
export { discardPile, drawPile, type DiscardPileView, type DrawPileView } from './cards/piles.js';
export type { Place, Spot } from './cards/places.js';
export type { SeatView } from './cards/seats.js';
export { riffle, SLAP, YOUR_TURN } from './cards/sounds.js';
export { rankOf, standardDeck, suitOf, SUITS } from './cards/standard-deck.js';
export {
  standings,
  standingsStyles,
  type Standing,
  type StandingsView,
} from './cards/standings.js';
export { tableBar, tableLayout, type BarView, type TableView } from './cards/table.js';
export { tableStyles } from './cards/table.styles.js';
export { trick, trickStyles, type Play, type TrickView } from './cards/trick.js';
export type { CardWords } from './cards/words.js';
