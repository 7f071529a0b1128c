// Why something was refused, in the player's language and in terms of the rule in force.
import type { UnoCard } from '../../../channels/uno.js';
import { cardName } from '../cards/card-names.js';
import type { Context } from '../common/context.js';

/** The refusals whose words are under their own code. */
const WORDED = [
  'not-your-turn',
  'choose-color-first',
  'answer-first',
  'not-drawn-card',
  'no-match',
  'not-exposed',
  'not-allowed',
  'save-too-large',
  'save-unreadable',
  'save-other-game',
  'save-too-new',
] as const;

function whyNoAnswer({ state: { house, threat, color }, text }: Context, card: UnoCard) {
  const { stacking, deflect } = house;
  if (!threat) return text['answer-first'];
  const { kind } = threat;
  const isFour = kind === 'wild-draw4';
  if (isFour && (stacking === 'off' || stacking === 'draw2')) return text.cannotStack;
  if (deflect && /skip|reverse/.test(card)) return text.deflectMustFit;
  const answers = [
    text[kind],
    !isFour && (stacking === 'up' || stacking === 'any') && text['wild-draw4'],
    isFour && stacking === 'any' && color && cardName(text, `${color}-draw2`),
    deflect && text.skip,
    deflect && text.reverse,
  ];
  return text.stackTakes(answers.filter(Boolean).join(', '));
}

function whyNotOffTurn({ state, text }: Context, card: UnoCard) {
  if (card !== state.top) return text.jumpNeedsSame;
  if (card.startsWith('wild')) return text.jumpNoWild;
  return state.players[state.seat ?? -1]?.owed ? text.jumpOwes : text.jumpInLimitRule;
}

/** `card` is the one that was refused, if one was. Codes that no press can cause share a sentence. */
export function explain(context: Context, code: string, card?: UnoCard): string {
  const { state, status, text } = context;
  if (status.cutOff) return text.cutOff;
  if (card && code === 'answer-first') return whyNoAnswer(context, card);
  if (card && state.house.jumpIn && (code === 'not-your-turn' || code === 'cannot-jump-in')) {
    return whyNotOffTurn(context, card);
  }
  switch (code) {
    case 'would-bluff':
      return text.wouldBluff(text[state.color ?? 'red']);
    case 'number-finish':
      return text.numberFinishRule;
    case 'not-same-number':
      return text.notSameNumber;
    case 'seat-out':
      return text.youAreOut;
    case 'stale-state':
      return text['not-exposed'];
    case 'save-impossible':
      return text[code](text['save-unreadable']);
  }
  return text[WORDED.find((worded) => worded === code) ?? 'refused'];
}
