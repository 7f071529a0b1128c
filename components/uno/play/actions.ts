import { html, nothing } from 'lit';
import { button } from '../../../kit/elements.js';
import { cardName } from '../cards/card-names.js';
import type { Context } from '../common/context.js';
import { nameOf } from '../common/names.js';
import { findMove, jumpInCard } from '../common/state.js';
import { priceOf } from '../narration/situation.js';
import { canCallAhead, type MoveController } from './move-controller.js';
import type { SeatingController } from './seating-controller.js';

/** The moves out of turn, which anyone at a shared screen may reach for, also on the curtain. */
export function renderInterruptions(
  { state, text }: Context,
  seating: SeatingController,
  moves: MoveController,
) {
  const { catchMove, withJumpIns } = seating;
  const twin = jumpInCard(withJumpIns);
  // Whose card it is stays unsaid.
  const note = twin && !jumpInCard(state) ? text.whoeverHolds(cardName(text, twin)) : undefined;
  return html`${twin && button(text.jumpIn, () => moves.play(withJumpIns, twin), { name: 'jump-in', note })}
  ${catchMove && button(text.catch(nameOf(state, catchMove.target)), () => moves.make(catchMove), { name: 'catch' })}`;
}

/** The buttons for every move that is not a card or the draw pile. */
export function renderActions(context: Context, seating: SeatingController, moves: MoveController) {
  const { state, text } = context;
  const [accept, challenge, pass, call, play] = (
    ['accept', 'challenge', 'pass', 'call-uno', 'play'] as const
  ).map((type) => findMove(state, type));
  const risk = state.threat?.cardsIfChallengeFails;
  const passLabel = state.chaining ? text.endTurn : seating.isHotSeat ? text.done : text.pass;
  return html` ${
    call || canCallAhead(state)
      ? button(text.uno, () => moves.callUno(state), {
          name: 'uno',
          primary: !!call,
          pressed: call ? undefined : moves.unoReady,
        })
      : nothing
  }
  ${seating.hasCurtain ? nothing : renderInterruptions(context, seating, moves)}
  ${
    accept &&
    button(text.accept, () => moves.make(accept), { primary: !play, note: priceOf(context) })
  }
  ${
    challenge &&
    button(text.challenge, () => moves.make(challenge), {
      note: risk ? text.challengePrice(risk) : '',
    })
  }
  ${pass && button(passLabel, () => moves.make(pass), { primary: !play })}
  ${seating.waitsForDone ? button(text.done, () => seating.done(), { primary: !call }) : nothing}`;
}
