import { html, nothing } from 'lit';
import { button } from '../common/button.js';
import type { Context } from '../common/context.js';
import { nameOf } from '../common/names.js';
import { findMove, jumpInCard } from '../common/state.js';
import { priceOf } from '../narration/situation.js';
import { canCallAhead, type MoveController } from './move-controller.js';
import type { SeatingController } from './seating-controller.js';

export function catchButton(
  { state, text }: Context,
  { catchMove }: SeatingController,
  moves: MoveController,
) {
  if (!catchMove) return nothing;
  const label = text.catch(nameOf(state, catchMove.target));
  return button(label, () => moves.make(catchMove), { name: 'catch' });
}

/** The buttons for every move that is not a card or the draw pile. */
export function renderActions(context: Context, seating: SeatingController, moves: MoveController) {
  const { state, text } = context;
  const [accept, challenge, pass, call, play] = (
    ['accept', 'challenge', 'pass', 'call-uno', 'play'] as const
  ).map((type) => findMove(state, type));
  const twin = jumpInCard(state);
  const risk = state.threat?.cardsIfChallengeFails;
  const passLabel = state.chaining ? text.endTurn : seating.isHotSeat ? text.done : text.pass;
  return html`<div class="actions" part="actions">
    ${
      call || canCallAhead(state)
        ? button(text.uno, () => moves.callUno(state), {
            name: 'uno',
            primary: !!call,
            pressed: call ? undefined : moves.unoReady,
          })
        : nothing
    }
    ${twin && button(text.jumpIn, () => moves.play(state, twin), { name: 'jump-in' })}
    ${seating.hasCurtain ? nothing : catchButton(context, seating, moves)}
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
    ${seating.waitsForDone ? button(text.done, () => seating.done(), { primary: !call }) : nothing}
  </div>`;
}
