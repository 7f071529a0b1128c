import { findMove } from '../../../channels/uno-common.js';
import type { UnoColor, UnoMove, UnoState } from '../../../channels/uno.js';
import type { Random } from '../../../kit/rules.js';
import { COLORS, colorTrait } from '../cards.js';
import { nextSeat, topCard } from '../round.js';
import { readHistory, type Belief } from './beliefs.js';
import { bestCard, bestColor, leader, nextPartner, playWorth } from './heuristic.js';
import type { search } from './search.js';
import { guesser, imaginer } from './worlds.js';

/** As `search`, which it may first have to wait for. */
export type Search = (
  ...question: Parameters<typeof search>
) => Generator<void | Promise<unknown>, UnoMove>;

/** A Wild Draw Four is challenged if this many of its player's cards could make it a bluff. */
const SUSPICIOUS_CARDS = 4;

/** How many cards of a hand could have this colour; one that is known to have it decides. */
const chancesOf = (hand: readonly Belief[], color: UnoColor | null) =>
  hand.reduce<number>((sum, held) => {
    if (typeof held === 'number') return held & colorTrait(color) ? sum : sum + 1;
    return held.color === color ? Infinity : sum;
  }, 0);

/** The traits of the colours of which a hand seems to have no card. */
const lackingIn = (hand: readonly Belief[]) =>
  COLORS.reduce((traits, color) => traits | (chancesOf(hand, color) ? 0 : colorTrait(color)), 0);

/**
 * The move of a normal bot, or with a `search` that of a hard one. Off turn it is a jump-in, or
 * null to let the chance go.
 */
export function* chooseMove(
  view: UnoState,
  search: Search | false,
  random: Random,
): Generator<void | Promise<unknown>, UnoMove | null> {
  const { beliefs, colorBefore } = readHistory(view);
  const { legal, threat } = view;
  const challenge = findMove(view, 'challenge');
  if (challenge && chancesOf(beliefs[threat!.from]!, colorBefore) >= SUSPICIOUS_CARDS) {
    return challenge;
  }

  const guess = guesser(view, beliefs, random);
  const imagine = imaginer(view, random);
  const round = imagine(guess());
  const partner = nextPartner(round);
  const hints = {
    nextLacks: lackingIn(beliefs[nextSeat(round)]!),
    partnerLacks: partner === null ? 0 : lackingIn(beliefs[partner]!),
  };
  const jumps = view.seat !== view.turn;
  const card = jumps ? topCard(round) : round.color && bestCard(round, hints);
  if (jumps && playWorth(round, card!, hints) <= 0) return null;
  const color = bestColor(round, hints);
  const target = leader(round);

  const moves = legal.filter(({ type }) => type !== 'challenge');
  const advised = moves.find(
    (move) =>
      ('card' in move ? move.card === card?.id : !card) &&
      (!('color' in move) || move.color === color) &&
      (!('target' in move) || move.target === target),
  )!;
  if (!search || jumps) return advised;
  const others = moves.filter((move) => move !== advised);
  return yield* search([advised, ...others], view.players.length, guess, imagine);
}
