import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { button } from '../../../kit/elements/button.js';
import { isolate } from '../names.js';
import { renderRoster } from './roster.js';
import { hostName, isHost, readyCount, type Scene } from './scene.js';
import { renderLockSetting, renderTimerSetting } from './settings.js';

export function leaveButton({ state, text, session, open }: Scene) {
  const action = () => session.leave();
  const confirm = () => open({ type: 'confirm', title: text.leave, hint: text.leaveHint, action });
  return button(text.leave, state.seat === null ? action : confirm);
}

/** For someone who watches without a name. */
export const sitButton = ({ state, text, open }: Scene) =>
  state.id === null ? button(text.takeSeat, () => open({ type: 'sit' })) : nothing;

function whatNext({ state, text, rules }: Scene) {
  const host = hostName(state);
  if (state.obstacle?.code === 'too-few-players') return text.needPlayers(state.minSeats);
  if (state.obstacle) return rules?.problem || text.rulesDoNotFit;
  return host && !isHost(state) ? text.waitingFor(isolate(host)) : '';
}

interface LobbyParts {
  readonly invite: unknown;
  readonly fullScreen: unknown;
  /** The message that the game's code did not come, or nothing. */
  readonly loadFailure: unknown;
  /** Whether a dialog lies over the lobby. */
  readonly isCovered: boolean;
}

/** The screen before a match. */
export function renderLobby(
  scene: Scene,
  { invite, fullScreen, loadFailure, isCovered }: LobbyParts,
) {
  const { state, text, session, rules } = scene;
  const options = rules
    ? html`<section class="panel" part="panel options">${rules}</section>`
    : nothing;
  // A guest has come in already, and wants to see who else has.
  const isGuest = state.id !== null && !isHost(state);
  const start = button(text.start, () => rules?.reportValidity?.() !== false && session.start(), {
    primary: true,
    idle: !!state.obstacle,
  });
  return html`<div
    class=${classMap({ screen: true, lobby: true, 'big-screen': state.id === null })}
    part="lobby"
    ?inert=${isCovered}
  >
    <div class=${classMap({ panels: true, editing: isHost(state) && !!rules })}>
      ${isGuest ? [renderRoster(scene), invite] : [invite, renderRoster(scene)]}
      <div class="column settings">
        ${options} ${renderTimerSetting(scene)} ${renderLockSetting(scene)}
      </div>
    </div>
    ${loadFailure}
    <div class="footer" part="footer">
      ${leaveButton(scene)} ${state.id === null ? fullScreen : nothing}
      <p class="hint" role="status">${whatNext(scene)}</p>
      ${isHost(state) ? start : sitButton(scene)}
    </div>
  </div>`;
}

/** The strip under a finished match. */
export function renderRematch(scene: Scene) {
  const { state, text, session } = scene;
  const me = state.seats[state.seat ?? -1];
  const rematch = button(text.rematch, () => session.send({ type: 'rematch' }), {
    primary: true,
    focus: false,
    idle: me?.ready,
  });
  const startNow = button(text.startNow, () => session.start(), { primary: true, focus: false });
  return html`<div class="footer rematch" part="footer">
    ${isHost(state) ? button(text.toLobby, () => session.send({ type: 'lobby' })) : nothing}
    <p class="hint">${readyCount(scene)}</p>
    ${isHost(state) && (me?.ready ?? true) ? startNow : me ? rematch : sitButton(scene)}
  </div>`;
}
