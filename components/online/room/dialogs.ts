import { html, nothing } from 'lit';
import { dialog } from '../../../kit/elements/dialog.js';
import { button } from '../controls.js';
import type { EntryForm } from './entry-form.js';
import { leaveButton } from './lobby.js';
import { renderRoster } from './roster.js';
import { groupCode } from './links.js';
import { isHost, type Scene, type Sheet } from './scene.js';
import { renderTimerSetting } from './settings.js';

/** Why no move is taken, if none is. */
export function connectionDialog({ state, text, session }: Scene) {
  if (state.connection === 'cut-off') {
    return dialog({
      title: text.cutOff,
      content: html`<div class="spinner"></div>
        <p>${text.cutOffHint}</p>`,
      // It does not take the focus: a key that was meant for the game must not press it.
      actions: button(text.leave, () => session.stepOut()),
    });
  }
  if (state.connection !== 'taken-over') return undefined;
  const playHere = () => session.returnTo({ code: state.code, watch: false });
  return dialog({
    title: text.takenOver,
    content: html`<p>${text.takenOverHint}</p>`,
    actions: [
      button(text.playHere, playHere, { primary: true, focus: true }),
      button(text.close, () => session.stepOut()),
    ],
  });
}

export function confirmDialog({ text, open }: Scene, sheet: Sheet & { type: 'confirm' }) {
  const confirm = () => {
    open();
    sheet.action();
  };
  return dialog({
    title: sheet.title,
    content: html`<p>${sheet.hint}</p>`,
    actions: [
      button(sheet.title, confirm, { primary: true }),
      button(text.cancel, () => open(), { focus: true }),
    ],
  });
}

export function sitDialog({ text, session, open }: Scene, form: EntryForm) {
  const sit = async () => {
    const typed = form.read(text, 'name');
    if (typed && (await session.send({ type: 'sit', name: typed.name }))) open();
  };
  return dialog({
    title: text.takeSeat,
    content: form.render(text, () => void sit()),
    actions: [button(text.join, sit, { primary: true }), button(text.cancel, () => open())],
  });
}

/** During a match, what the lobby had: the invitation, the players and the timer. */
export function roomDialog(scene: Scene, invite: unknown) {
  const { state, text, session, open } = scene;
  const endMatch = () =>
    open({
      type: 'confirm',
      title: text.endMatch,
      hint: text.endMatchHint,
      action: () => session.send({ type: 'lobby' }),
    });
  return dialog({
    name: 'room',
    title: text.room(groupCode(state.code)),
    content: html`<div class="column">
      ${invite} ${renderRoster(scene)} ${renderTimerSetting(scene)}
    </div>`,
    actions: [
      leaveButton(scene),
      isHost(state) && state.phase === 'playing' ? button(text.endMatch, endMatch) : nothing,
      button(text.close, () => open(), { primary: true }),
    ],
  });
}
