// `arcade-elements/kit/bots`: a computer player for any turn-based game. It needs no DOM.
export { suggest, type SuggestOptions } from './bots/suggest.js';
