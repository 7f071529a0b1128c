import { html, nothing } from 'lit';
import { button } from './button.js';
import { canCallAhead } from './moves.js';
import { findMove, nameOf, type Scene } from './scene.js';

export function catchButton({ state, text, moves, seating: { catchMove } }: Scene) {
  if (!catchMove) return nothing;
  const label = text.catch(nameOf(state, catchMove.target));
  return button(label, () => moves.make(catchMove), { name: 'catch' });
}

/** What accepting costs, in words. */
export function priceOf({ state: { stack, threat }, text }: Scene) {
  const cards = stack ? text.drawPrice(stack) : '';
  return [cards, threat && text.missPrice(threat.turns)].filter(Boolean).join(', ');
}

/** The buttons for every move that is not a card or the draw pile. */
export function renderActions(scene: Scene) {
  const { state, text, seating, moves } = scene;
  const [accept, challenge, pass, call, play] = (
    ['accept', 'challenge', 'pass', 'call-uno', 'play'] as const
  ).map((type) => findMove(state, type));
  const risk = state.threat?.cardsIfChallengeFails;
  const passLabel = state.chaining ? text.endTurn : seating.isHotSeat ? text.done : text.pass;
  // An eager double press must not take the call back.
  const callUno = ({ detail }: MouseEvent) =>
    (detail < 2 || !moves.unoReady) && moves.callUno(state);
  return html`<div class="actions" part="actions">
    ${
      call || canCallAhead(state)
        ? button(text.uno, callUno, {
            name: 'uno',
            primary: !!call,
            pressed: call ? undefined : moves.unoReady,
          })
        : nothing
    }
    ${seating.hasCurtain ? nothing : catchButton(scene)}
    ${
      accept &&
      button(text.accept, () => moves.make(accept), { primary: !play, note: priceOf(scene) })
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
