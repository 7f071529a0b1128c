import { html, nothing } from 'lit';
import { dialog } from '../shared/dialog.js';
import { catchButton } from './actions.js';
import { button } from './button.js';
import { renderLog } from './log.js';
import { narrate } from './narration.js';
import { nameOf, type Scene } from './scene.js';
import { eventsSince } from './states.js';

const TURN_ENDINGS = ['play', 'pass', 'accept', 'challenge'];

/** What the person on turn has missed. */
export const catchUp = (scene: Scene) =>
  narrate(scene, eventsSince(scene.state, scene.state.turn, TURN_ENDINGS));

export function renderCurtain(scene: Scene) {
  const { state, text, seating } = scene;
  const name = nameOf(state, state.turn);
  const lines = catchUp(scene);
  return dialog({
    name: 'curtain',
    title: text.turnOf(name),
    content: html`<p class="muted">${text.passScreen(name)}</p>
      ${lines.length ? renderLog(text, lines) : nothing}`,
    actions: [button(text.lift, () => seating.lift(), { primary: true }), catchButton(scene)],
  });
}
