import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { RoomState } from '../../../channels/room.js';
import { button } from '../../../kit/elements/button.js';
import { fullScreenButton } from '../../../kit/elements/full-screen-button.js';
import { icon } from '../controls.js';
import { isolate } from '../names.js';
import { secondsLeft } from './deadline.js';
import { sitButton } from './lobby.js';
import { groupCode } from './links.js';
import { handovers, isHost, listNames, portrait, readyCount, type Scene } from './scene.js';

const PEOPLE =
  'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.3a3.5 3.5 0 010 6.4M18 14.5a6.5 6.5 0 013.5 5.5';

const WEAK_SIGNAL = 'M5 19v-3M10 19v-6M15 19v-.1M20 19v-.1M17.5 5v7';

/** The deadline that is running. While cut off, this client cannot know of one. */
export const deadlineOf = ({ connection, turn, countdown }: RoomState) =>
  connection === 'connected' ? (countdown ?? turn) : null;

/** The seats that the game waits for, as far as this client can know. */
const moversOf = ({ connection, turn, onTurn, countdown }: RoomState) =>
  connection !== 'connected' || countdown ? [] : (turn?.seats ?? onTurn);

const hasStandIn = ({ seats, seat }: RoomState) => !!seats[seat ?? -1]?.standIn;

export const isMyTurn = (state: RoomState) =>
  moversOf(state).includes(state.seat ?? -1) && !hasStandIn(state);

/** The last third of a turn, and at most its last ten seconds. */
export const isRunningOut = ({ turn }: RoomState) =>
  !!turn && secondsLeft(turn) <= Math.min(10, Math.ceil(turn.durationMs / 3000));

function renderTurn({ state, text }: Scene) {
  const deadline = deadlineOf(state);
  const movers = state.seats.filter((_, seat) => moversOf(state).includes(seat));
  if (state.realTime || (!deadline && !movers.length)) return nothing;
  const isMine = isMyTurn(state);
  const subject = state.countdown
    ? text.nextRound
    : isMine
      ? text.yourTurn
      : listNames(movers, text);
  const who = html`${(isMine ? [state.seats[state.seat!]!] : movers.slice(0, 3)).map(portrait)}
    <span class="subject">${subject}</span>`;
  if (!deadline) return html`<p class="clock" part="turn">${who}</p>`;
  return html`<p
    class=${classMap({ clock: true, urgent: isRunningOut(state) })}
    part="timer"
    role="timer"
  >
    ${who} <b>${text.seconds(secondsLeft(deadline))}</b><i class="fuse"></i>
  </p>`;
}

const renderLag = ({ state, text }: Scene) =>
  state.lagging && state.connection === 'connected'
    ? html`<p class="clock lag" part="lag">
        ${icon(WEAK_SIGNAL)}<span class="subject">${text.slowConnection}</span>
      </p>`
    : nothing;

/** Over a real-time game, before it starts or goes on. Keys and fingers reach the game through it. */
export function renderCountdown({ state, text }: Scene) {
  const deadline = state.realTime && deadlineOf(state);
  const seconds = deadline && secondsLeft(deadline);
  if (!seconds) return nothing;
  return html`<p class="countdown" part="countdown" role="timer">
    ${text.getReady} ${keyed(seconds, html`<b>${seconds}</b>`)}
  </p>`;
}

function notesOf(scene: Scene) {
  const { state, text } = scene;
  const away = state.seats.filter((seat) => seat.away);
  const idle = state.seats.filter((seat) => seat.standIn && !seat.away && !seat.left);
  const waiting = state.realTime ? text.waitingForSeat : text.seatedNext;
  return [
    state.countdown && !state.realTime && readyCount(scene),
    away.length && text.awayNow(listNames(away, text)),
    idle.length && text.botPlaysFor(listNames(idle, text)),
    state.seat === null && (state.id === null ? text.watching : waiting),
  ].filter(Boolean);
}

/** A strip for what a player must not miss: that a bot has their seat, or that someone needs one. */
export function renderPrompt(
  { state, text, session, open }: Scene,
  considered: ReadonlySet<number>,
) {
  const strip = (words: string, label: string, press: () => unknown) =>
    html`<div class="prompt" part="notice">
      <p>${words}</p>
      ${button(label, press)}
    </div>`;
  if (state.phase !== 'playing') return nothing;
  // In real time, a seat comes back by itself.
  if (hasStandIn(state) && !state.realTime)
    return strip(text.botPlaysForYou, text.resume, () => session.send({ type: 'resume' }));
  const waiting =
    isHost(state) &&
    handovers(state).findLast(({ from, to }) => from.standIn && !considered.has(to.id))?.to;
  if (!waiting) return nothing;
  return strip(text.wantsSeat(isolate(waiting.name)), text.chooseSeat, () =>
    open({ type: 'player', id: waiting.id }),
  );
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
      ${renderLag(scene)} ${renderTurn(scene)}
      ${notes ? html`<small title=${notes}>${notes}</small>` : nothing}
    </div>
    ${state.phase === 'playing' ? sitButton(scene) : nothing}
    ${state.id === null ? fullScreenButton(text.fullScreen, element) : reactions}
  </div>`;
}
