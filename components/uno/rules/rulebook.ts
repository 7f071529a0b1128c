// The rules of one mix, in sentences. Each says only what the engine does under that mix.
import { allowsChallenge } from '../../../channels/uno-house.js';
import type { UnoCard, UnoHouse } from '../../../channels/uno.js';
import type { UnoText } from '../strings.js';

/** All that shapes the play of a match. */
export interface MixInForce extends UnoHouse {
  readonly swapCards: number;
  readonly target: number;
}

export interface Section {
  readonly title: string;
  /** The card that it is about. */
  readonly card?: UnoCard;
  readonly sentences: readonly string[];
}

type Sentences = readonly (string | false)[];

const turnRules = (text: UnoText, mix: MixInForce): Sentences => [
  mix.forcedPlay ? text.mustPlayRule : text.mayDrawRule,
  mix.drawUntilPlayable ? text.drawUntilRule : text.drawOneRule,
  mix.forcedPlay ? text.mustPlayDrawnRule : text.mayPlayDrawnRule,
  mix.chains === 'numbers' && text.chainNumbersRule,
  mix.chains === 'any' && text.chainAnyRule,
];

const skipRules = (text: UnoText, { chains, stacking, deflect }: MixInForce): Sentences => [
  chains === 'any'
    ? text.skipChainRule
    : stacking === 'turns'
      ? text.skipStackRule
      : text['skip-rule'],
  deflect && text.skipDeflectRule,
];

const reverseRules = (text: UnoText, { chains, deflect, teams }: MixInForce): Sentences => [
  text['reverse-rule'],
  chains !== 'any' && !teams && text.reverseTwoRule,
  deflect && text.reverseDeflectRule,
];

function draw2Rules(text: UnoText, { chains, stacking }: MixInForce): Sentences {
  if (stacking === 'off') return [chains === 'any' ? text.draw2ChainRule : text['draw2-rule']];
  return [text.draw2StackRule, stacking === 'any' && text.draw2OnFourRule];
}

function draw4Rules(text: UnoText, mix: MixInForce): Sentences {
  const { chains, stacking, wildDraw4 } = mix;
  const canChallenge = allowsChallenge(mix);
  const isStrict = wildDraw4 === 'strict';
  const when = isStrict ? text.draw4StrictRule : text.draw4FreeRule;
  if (stacking === 'off' || stacking === 'draw2') {
    if (canChallenge) return [text['wild-draw4-rule']];
    return [chains === 'any' ? text.draw4ChainRule : text.draw4Rule, when];
  }
  const challenge = stacking === 'turns' ? text.challengeTurnsRule : text.challengeStackRule;
  return [
    text.draw4StackRule,
    (stacking === 'up' || stacking === 'any') && text.draw4OnTwoRule,
    canChallenge ? challenge : when,
    isStrict && text.draw4StrictStackRule,
  ];
}

function stackRules(text: UnoText, { stacking }: MixInForce): Sentences {
  if (stacking === 'off') return [];
  if (stacking === 'turns') {
    return [text.stackTurnsRule, text.stackSameKindRule, text.stackReturnRule];
  }
  return [
    text.stackRule,
    stacking === 'draw2' && text.stackDraw2Rule,
    stacking === 'same' && text.stackSameKindRule,
  ];
}

function unoRule(text: UnoText, { unoPenalty }: MixInForce) {
  if (unoPenalty === 2) return text.unoRule;
  return unoPenalty ? text.unoPenaltyRule(unoPenalty) : text.noUnoRule;
}

function scoringRules(text: UnoText, { teams, swapCards }: MixInForce): Sentences {
  if (!teams && swapCards) return [text.scoringRule];
  return [
    teams ? text.scoreTeamRule : text.scoreAllRule,
    text.valuesRule,
    swapCards > 0 && text.swapValueRule,
  ];
}

export function rulebook(text: UnoText, mix: MixInForce): Section[] {
  const section = (title: string, sentences: Sentences, card?: UnoCard) => ({
    title,
    card,
    sentences: sentences.filter((sentence) => sentence !== false),
  });
  return [
    section(text.title, [
      text.howToPlay,
      text.dealRule(mix.handSize),
      text.openingRule,
      mix.teams && text.teamsRule,
    ]),
    section(text.yourTurn, turnRules(text, mix)),
    section(text.jumpInLabel, mix.jumpIn ? [text.jumpInRule, text.jumpInLimitRule] : []),
    section('7', [mix.sevenZero && text.sevenRule], 'yellow-7'),
    section('0', [mix.sevenZero && text.zeroRule], 'blue-0'),
    section(text.skip, skipRules(text, mix), 'red-skip'),
    section(text.reverse, reverseRules(text, mix), 'green-reverse'),
    section(text.draw2, draw2Rules(text, mix), 'blue-draw2'),
    section(text.wild, [text['wild-rule']], 'wild'),
    section(text['wild-draw4'], draw4Rules(text, mix), 'wild-draw4'),
    section(text['wild-swap'], [mix.swapCards > 0 && text['wild-swap-rule']], 'wild-swap'),
    section(text.stacks, stackRules(text, mix)),
    section(text.mercyLabel, [mix.mercy > 0 && text.mercyRule(mix.mercy)]),
    section(text.winning, [
      unoRule(text, mix),
      mix.numberFinish && text.numberFinishRule,
      ...scoringRules(text, mix),
      text.stalemateRule,
    ]),
  ].filter(({ sentences }) => sentences.length);
}
