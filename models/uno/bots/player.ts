import * as v from 'valibot';
import { findMove } from '../../../channels/uno-common.js';
import type { UnoBotLevel, UnoMove, UnoState } from '../../../channels/uno.js';
import {
  badOption,
  createRandom,
  nextFraction,
  parseOptions,
  pick,
  quote,
  type Bot,
  type Random,
  type Seed,
} from '../../../kit/rules.js';
import { BOT_LEVELS } from '../schemas.js';
import { chooseMove, type Search } from './strategy.js';

/** How often an easy bot does each thing when it could. */
const EASY = { callsUno: 0.7, catches: 0.5, challenges: 0.25, jumpsIn: 0.5 };

/** A page's factory is also told `seat` and `name`, and may pass all that it got on to us. */
const OPTIONS = { seat: v.optional(v.unknown()), name: v.optional(v.unknown()) };

/** A bot of any level. Only a hard one uses `search`. */
export function createPlayer(
  level: UnoBotLevel,
  options: { readonly seed?: Seed } | undefined,
  search: Search,
): Bot<'uno'> {
  if (!BOT_LEVELS.includes(level)) {
    throw badOption('level', `takes easy, normal or hard, not ${quote(level)}`);
  }
  const seed = parseOptions(OPTIONS, options).seed ?? createRandom(null).a;

  function* think(view: UnoState): Generator<void | Promise<unknown>, UnoMove | null> {
    const { seat, players, hand, history } = view;
    if (seat === null || view.legal.length === 0) return null;
    if (view.phase !== 'playing') {
      // People read the scores at their own pace. A bot in a person's seat acts for them.
      const waits = players[seat]!.bot && players.some(({ bot }) => !bot);
      return waits ? null : { type: 'next-round', seat };
    }

    const random = createRandom([seed, seat, history.length, view.drawPile, hand].join());
    const does = (share: number) => level !== 'easy' || nextFraction(random) < share;
    // An easy bot that has forgotten UNO does not remember it a moment later.
    const call = findMove(view, 'call-uno');
    if (call && level !== 'easy') return call;
    const catching = findMove(view, 'catch');
    if (catching && does(EASY.catches)) return catching;
    if (seat !== view.turn && !(findMove(view, 'play') && does(EASY.jumpsIn))) return null;

    const move =
      level === 'easy'
        ? anyMove(view, random)
        : yield* chooseMove(view, level === 'hard' && search, random);
    const calls = move?.type === 'play' && hand.length === 2 && does(EASY.callsUno);
    return calls ? { ...move, uno: true } : move;
  }

  function answer(view: UnoState) {
    const thinking = think(view);
    let step = thinking.next();
    while (!step.done) step = thinking.next();
    return step.value && { ...step.value };
  }
  return Object.assign(answer, { think });
}

function anyMove(view: UnoState, random: Random): UnoMove {
  const challenge = findMove(view, 'challenge');
  if (challenge && nextFraction(random) < EASY.challenges) return challenge;
  // The card is picked first, or a wild would count once for each colour.
  const playable = view.hand.filter((_, index) => !view.obstacles[index]);
  const card = playable.length > 0 && pick(random, playable);
  const moves = view.legal.filter((move) =>
    card ? 'card' in move && move.card === card : move.type === 'choose-color',
  );
  // With no play, the first legal move is the one draw, pass or accept.
  return moves.length > 0 ? pick(random, moves) : view.legal[0]!;
}
