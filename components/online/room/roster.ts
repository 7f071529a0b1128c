import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RoomBotLevel } from '../../../channels/room.js';
import { button } from '../../../kit/elements/button.js';
import { colorOf } from '../../../kit/elements/face.js';
import { inlineStyle } from '../../../kit/elements/inline-style.js';
import { icon } from '../controls.js';
import { isolate } from '../names.js';
import { handovers, isHost, portrait, type Member, type Scene, type Sheet } from './scene.js';

const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
const PENCIL = 'M5 19l1-5L16 4l4 4L10 18z';
const DOTS = 'M5 12h.1M12 12h.1M19 12h.1';
const CROWN = 'M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z';
const UP = 'M6 15l6-6 6 6';
const DOWN = 'M6 9l6 6 6-6';
const CROSS = 'M7 7l10 10M17 7L7 17';

/** A player's own face opens the choice of looks, and for the host another's opens what can be done. */
function renderFace({ state, text, open }: Scene, member: Member) {
  const { id, name, look, bot, left } = member;
  const picture = html`${portrait(member)}
  ${id === state.host ? html`<span class="crown">${icon(CROWN)}</span>` : nothing}`;
  const opener = (label: string, path: string, sheet: Sheet) =>
    html`<button
      type="button"
      class="avatar"
      aria-label=${label}
      title=${label}
      aria-haspopup="dialog"
      ?data-primary=${sheet.type === 'look' && state.phase === 'lobby'}
      @click=${() => open(sheet)}
    >
      ${picture}<span class="badge">${icon(path)}</span>
    </button>`;
  if (id === state.id) return opener(text.yourLook, PENCIL, { type: 'look', look });
  const hasOptions = !bot && (!left || handovers(state).length > 0);
  if (isHost(state) && hasOptions)
    return opener(text.optionsFor(name), DOTS, { type: 'player', id });
  return html`<span class="avatar">${picture}</span>`;
}

function tagsOf({ state, text, rules }: Scene, member: Member) {
  const { id, bot, signed, away, left, standIn, ready, team } = member;
  return [
    id === state.id && text.you,
    id === state.host && text.host,
    signed && text.signed,
    bot && text.bots[bot],
    typeof team === 'number' && (rules?.teamName?.(team) ?? text.team(team + 1)),
    left ? text.hasLeft : away && text.away,
    standIn && text.standIn,
    ready && !bot && text.ready,
  ].filter(Boolean);
}

/** It stays focusable at the end of the list, where a disabled button would drop the focus. */
const rowButton = (label: string, path: string, press?: () => unknown) =>
  html`<button
    type="button"
    class="icon-button quiet"
    part="icon-button"
    aria-label=${label}
    title=${label}
    aria-disabled=${press ? nothing : 'true'}
    @click=${press}
  >
    ${icon(path)}
  </button>`;

function hostControls({ state, text, session, open }: Scene, member: Member) {
  const { id, name, bot, left } = member;
  const ids = state.seats.map((seat) => seat.id);
  const seat = ids.indexOf(id);
  const inLobby = state.phase === 'lobby';
  const swapWith = (other: number) =>
    other in ids
      ? () => session.send({ type: 'order', ids: ids.with(seat, ids[other]!).with(other, id) })
      : undefined;
  const action = () => session.send({ type: 'remove', id });
  const confirm = () =>
    open({ type: 'confirm', title: text.remove(isolate(name)), hint: text.removeHint, action });
  return [
    inLobby && seat >= 0
      ? html`${rowButton(text.moveUp(name), UP, swapWith(seat - 1))}
        ${rowButton(text.moveDown(name), DOWN, swapWith(seat + 1))}`
      : nothing,
    id === state.id || left || (bot && !inLobby)
      ? html`<span class="gap"></span>`
      : rowButton(text.remove(name), CROSS, bot ? action : confirm),
  ];
}

function renderPerson(scene: Scene, member: Member) {
  const { id, name, look, away, left = false } = member;
  return html`<li
    part="player"
    class=${classMap({ absent: away || left, me: id === scene.state.id })}
    ${inlineStyle({ '--_color': colorOf(look) })}
  >
    ${renderFace(scene, member)}
    <span class="who">
      <bdi title=${name}>${name}</bdi>
      <small>${tagsOf(scene, member).join(' · ')}</small>
    </span>
    ${isHost(scene.state) ? hostControls(scene, member) : nothing}
  </li>`;
}

/** The host needs rows, with buttons. Everyone else gets larger faces, in tiles. */
const renderRows = (scene: Scene, people: readonly Member[], freeSeats = 0) =>
  html`<ol
    class="people ${isHost(scene.state) ? 'rows' : 'tiles'} ${people.length + freeSeats > 6 ? 'many' : ''}"
  >
    ${repeat(
      people,
      ({ id }) => id,
      (member) => renderPerson(scene, member),
    )}
    ${Array.from(
      { length: freeSeats },
      () =>
        html`<li class="free" aria-hidden="true">
          <span class="avatar"></span><small>${scene.text.freeSeat}</small>
        </li>`,
    )}
  </ol>`;

function renderAddBot({ state, text, session }: Scene) {
  const select = createRef<HTMLSelectElement>();
  const add = () => session.send({ type: 'add-bot', level: select.value!.value as RoomBotLevel });
  return html`<div class="add-bot">
    <select part="field" aria-label=${text.botLevel} ${ref(select)}>
      ${BOT_LEVELS.map(
        (option) =>
          html`<option value=${option} ?selected=${option === 'normal'}>
            ${text.bots[option]}
          </option>`,
      )}
    </select>
    ${button(text.addBot, add, { idle: state.seats.length >= state.maxSeats })}
  </div>`;
}

/** Who is in the room, in the order of play, with the host's controls. */
export function renderRoster(scene: Scene) {
  const { state, text } = scene;
  const { seats, latecomers } = state;
  const isArranging = isHost(state) && state.phase === 'lobby';
  const hasTeams = seats.some(({ team }) => team !== null);
  const watchers = state.spectators - latecomers.filter(({ away }) => !away).length;
  const isOpen = state.phase === 'lobby' && !state.locked && seats.length < state.maxSeats;
  const freeSeats = isOpen ? Math.max(1, state.minSeats - seats.length) : 0;
  return html`<section class="panel roster" part="panel players">
    <h3>${text.players(seats.length, state.maxSeats)}</h3>
    ${renderRows(scene, seats, freeSeats)}
    ${isArranging && hasTeams ? html`<small>${text.teamsHint}</small>` : nothing}
    ${isArranging && state.hasBots ? renderAddBot(scene) : nothing}
    ${
      latecomers.length
        ? html`<h3>${text.nextMatch}</h3>
            ${renderRows(scene, latecomers)}`
        : nothing
    }
    ${watchers > 0 ? html`<small>${text.watchers(watchers)}</small>` : nothing}
  </section>`;
}
