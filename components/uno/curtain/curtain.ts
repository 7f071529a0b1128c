import { html, nothing } from 'lit';
import { dialog, face } from '../../../kit/elements.js';
import type { Context } from '../common/context.js';
import { renderLog } from '../common/log.js';
import { nameOf } from '../common/names.js';
import { catchUp } from '../narration/events.js';

/** Hides every hand while a shared screen goes to the person on turn. */
export function renderCurtain(context: Context, lift: () => void, interruptions: unknown) {
  const { state, status, looks, text } = context;
  const name = nameOf(state, state.turn);
  const lines = catchUp(context);
  return dialog({
    name: 'curtain',
    title: text.turnOf(name),
    content: html`${looks[state.turn] && face(looks[state.turn]!, status.pictures?.[state.turn])}
      <p class="muted">${text.passScreen(name)}</p>
      ${lines.length ? renderLog(text, lines) : nothing}`,
    actions: html`<button
        type="button"
        class="button primary"
        part="button"
        data-primary
        data-deliberate
        @click=${lift}
      >
        ${text.lift}</button
      >${interruptions}`,
  });
}
