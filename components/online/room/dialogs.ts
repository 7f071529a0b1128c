import { html, nothing } from 'lit';
import type { Look } from '../../../channels/looks.js';
import { button } from '../../../kit/elements/button.js';
import { dialog } from '../../../kit/elements/dialog.js';
import { lookPicker } from '../../../kit/elements/face-picker.js';
import { face } from '../../../kit/elements/face.js';
import type { EntryForm } from './entry-form.js';
import { leaveButton } from './lobby.js';
import { isolate } from '../names.js';
import { renderRoster } from './roster.js';
import { groupCode } from './links.js';
import { handovers, isHost, members, portrait, type Scene, type Sheet } from './scene.js';
import { renderLockSetting, renderTimerSetting } from './settings.js';

/** Why no move is taken, if none is. */
export function connectionDialog({ state, text, session }: Scene) {
  if (state.connection === 'cut-off') {
    return dialog({
      title: text.cutOff,
      content: html`<div class="spinner"></div>
        <p>${text.cutOffHint}</p>`,
      // It does not take the focus: a key that was meant for the game must not press it.
      actions: button(text.comeBackLater, () => session.stepOut()),
    });
  }
  if (state.connection !== 'taken-over') return undefined;
  const playHere = () => session.returnTo({ code: state.code, watch: false });
  return dialog({
    title: text.takenOver,
    content: html`<p>${text.takenOverHint}</p>`,
    actions: [
      button(text.playHere, playHere, { primary: true }),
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
      button(sheet.title, confirm, { primary: true, focus: false }),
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

export function lookDialog({ state, text, session, open }: Scene, wanted: Look) {
  const own = members(state).find(({ id }) => id === state.id)?.look ?? wanted;
  const taken = state.seats
    .filter(({ id, left }) => id !== state.id && !left)
    .map(({ look }) => look);
  const choose = (look: Look) => {
    open({ type: 'look', look });
    void session.send({ type: 'set-look', look });
  };
  // Someone else may have been quicker.
  const look = session.problem ? own : wanted;
  return dialog({
    name: 'look',
    title: text.yourLook,
    content: [face(look), lookPicker({ look, taken, words: text.looks, choose })],
    actions: button(text.done, () => open(), { primary: true }),
  });
}

/** For the host. */
export function playerDialog({ state, text, session, open }: Scene, id: number) {
  const member = members(state).find((one) => one.id === id)!;
  const makeHost = () => {
    open();
    void session.send({ type: 'make-host', id });
  };
  const offers = handovers(state)
    .filter(({ from, to }) => from.id === id || to.id === id)
    .map(({ seat, from, to }) => {
      const title = text.giveSeat(isolate(from.name), isolate(to.name));
      const action = () => session.send({ type: 'give-seat', seat, id: to.id });
      return button(title, () => open({ type: 'confirm', title, hint: text.giveSeatHint, action }));
    });
  return dialog({
    name: 'player',
    title: member.name,
    content: portrait(member),
    actions: [
      offers,
      member.left ? nothing : button(text.makeHost, makeHost, { idle: member.away }),
      button(text.close, () => open(), { focus: true }),
    ],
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
      ${renderRoster(scene)} ${invite} ${renderTimerSetting(scene)} ${renderLockSetting(scene)}
    </div>`,
    actions: [
      leaveButton(scene),
      isHost(state) && state.phase === 'playing' ? button(text.endMatch, endMatch) : nothing,
      button(text.close, () => open(), { primary: true }),
    ],
  });
}
