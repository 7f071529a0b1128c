import type { UnoErrorCode } from '../../channels/uno.js';
import type { Problem } from '../../kit/rules.js';

const MESSAGES: Record<UnoErrorCode, string> = {
  'not-your-turn': 'It is not your turn.',
  'choose-color-first': 'Choose a colour first.',
  'answer-first': 'That card is no answer to the one that faces you.',
  'not-drawn-card': 'After drawing, you may play only the drawn card.',
  'no-match': 'That card matches neither the colour nor the top card.',
  'wrong-phase': 'That cannot be done in this phase.',
  'not-same-number': 'Only a card of the same number may follow.',
  'would-bluff': 'A Wild Draw Four needs a hand with no card of the colour in force.',
  'number-finish': 'The last card must be a number.',
  'cannot-jump-in': 'The seat cannot jump in now.',
  'seat-out': 'The seat is out until the next round.',
  'own-partner': 'Partners cannot catch each other.',
  'no-such-seat': '"seat" takes a seat at the table, counted from 0.',
  'not-in-hand': '"card" takes a card in the hand.',
  'color-needed': '"color" takes red, yellow, green or blue.',
  'target-needed': '"target" takes another seat that is in the round.',
  'cannot-draw': 'The seat cannot draw now.',
  'cannot-pass': 'The seat cannot pass now.',
  'nothing-to-accept': 'There is nothing to accept.',
  'cannot-challenge': 'There is nothing to challenge.',
  'color-already-chosen': 'The colour is already chosen.',
  'not-exposed': 'That seat has not missed an UNO call.',
  'nothing-to-continue': 'There is no match to continue.',
};

export const refusal = (code: UnoErrorCode): Problem<UnoErrorCode> => ({
  code,
  message: MESSAGES[code],
});
