import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { RoomState } from '../../../channels/room.js';
import { iconButton } from '../../../kit/elements/icon-button.js';
import { icon } from '../controls.js';
import { secondsLeft } from './deadline.js';
import { sitButton } from './lobby.js';
import { groupCode } from './links.js';
import { listNames, readyCount, type Scene } from './scene.js';

const PEOPLE =
  'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.3a3.5 3.5 0 010 6.4M18 14.5a6.5 6.5 0 013.5 5.5';
const CORNERS = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

/** The deadline that is running. While cut off, this client cannot know of one. */
export const deadlineOf = ({ connection, turn, countdown }: RoomState) =>
  connection === 'connected' ? (countdown ?? turn) : null;

export const isMyTurn = ({ turn, seat }: RoomState) =>
  seat !== null && !!turn?.seats.includes(seat);

/** The last third of a turn, and at most its last ten seconds. */
export const isRunningOut = ({ turn }: RoomState) =>
  !!turn && secondsLeft(turn) <= Math.min(10, Math.ceil(turn.durationMs / 3000));

function renderClock({ state, text }: Scene) {
  const deadline = deadlineOf(state);
  if (!deadline) return nothing;
  const movers = state.seats.filter((_, seat) => state.turn?.seats.includes(seat));
  const subject = state.countdown
    ? text.nextRound
    : isMyTurn(state)
      ? text.yourTurn
      : listNames(movers, text);
  const classes = { clock: true, mine: isMyTurn(state), urgent: isRunningOut(state) };
  return html`<p class=${classMap(classes)} part="timer" role="timer">
    <span>${subject}</span> <b>${text.seconds(secondsLeft(deadline))}</b><i class="fuse"></i>
  </p>`;
}

function notesOf(scene: Scene) {
  const { state, text } = scene;
  const away = state.seats.filter((seat) => seat.away);
  return [
    state.countdown && readyCount(scene),
    away.length && text.awayNow(listNames(away, text)),
    state.seat === null && (state.id === null ? text.watching : text.seatedNext),
  ].filter(Boolean);
}

export function fullScreenButton({ text }: Scene, element: Element) {
  const page = element.ownerDocument;
  if (!page.fullscreenEnabled) return nothing;
  return iconButton({
    name: 'quiet',
    label: text.fullScreen,
    path: CORNERS,
    press: () =>
      void (element.matches(':fullscreen') ? page.exitFullscreen() : element.requestFullscreen()),
  });
}

/** The strip above a match: the room, the time left, who is away, and `reactions`. */
export function renderBar(scene: Scene, element: Element, reactions: unknown) {
  const { state, text, open } = scene;
  const code = groupCode(state.code);
  const notes = notesOf(scene).join(' · ');
  return html`<div class="bar" part="bar">
    <button
      type="button"
      class="button quiet room-button"
      part="button"
      aria-label=${text.room(code)}
      aria-haspopup="dialog"
      @click=${() => open({ type: 'room' })}
    >
      ${icon(PEOPLE)}<span>${code}</span>
    </button>
    <div class="status">
      ${renderClock(scene)} ${notes ? html`<small title=${notes}>${notes}</small>` : nothing}
    </div>
    ${state.phase === 'playing' ? sitButton(scene) : nothing}
    ${state.id === null ? fullScreenButton(scene, element) : reactions}
  </div>`;
}
