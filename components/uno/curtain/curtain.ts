import { html, nothing } from 'lit';
import { dialog } from '../../../kit/elements.js';
import { button } from '../common/button.js';
import type { Context } from '../common/context.js';
import { renderLog } from '../common/log.js';
import { nameOf } from '../common/names.js';
import { catchUp } from '../narration/events.js';

/** Hides every hand while a shared screen goes to the person on turn. */
export function renderCurtain(context: Context, lift: () => void, catchButton: unknown) {
  const { state, text } = context;
  const name = nameOf(state, state.turn);
  const lines = catchUp(context);
  return dialog({
    name: 'curtain',
    title: text.turnOf(name),
    content: html`<p class="muted">${text.passScreen(name)}</p>
      ${lines.length ? renderLog(text, lines) : nothing}`,
    actions: [button(text.lift, lift, { primary: true, deliberate: true }), catchButton],
  });
}
