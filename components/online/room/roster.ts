import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RoomBotLevel, RoomLatecomer, RoomSeat } from '../../../channels/room.js';
import { button, icon } from '../controls.js';
import { isolate } from '../names.js';
import { isHost, type Scene } from './scene.js';

type Member = RoomLatecomer & Partial<RoomSeat>;

const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
const AVATAR_COLORS = 4;
const ROBOT =
  'M6 8h12a2 2 0 012 2v7a2 2 0 01-2 2H6a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4M9 12v2m6-2v2';
const UP = 'M6 15l6-6 6 6';
const DOWN = 'M6 9l6 6 6-6';
const CROSS = 'M7 7l10 10M17 7L7 17';

/** Partners share a colour and a shape. */
export function avatar({ id, name, bot, away = false, team = null }: Member) {
  const color = `color-${(team ?? id) % AVATAR_COLORS}`;
  const classes = { avatar: true, [color]: true, square: team === 1, away };
  return html`<span class=${classMap(classes)} aria-hidden="true">
    ${bot ? icon(ROBOT) : [...name][0]?.toUpperCase()}
  </span>`;
}

function tagsOf({ state, text, rules }: Scene, { id, bot, away, standIn, ready, team }: Member) {
  return [
    id === state.id && text.you,
    id === state.host && text.host,
    bot && text.bots[bot],
    typeof team === 'number' && (rules?.teamName?.(team) ?? text.team(team + 1)),
    away && text.away,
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
  const { id, name, bot, standIn, away } = member;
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
  const isPlayedByBot = bot || (standIn && !away);
  return [
    inLobby && seat >= 0
      ? html`${rowButton(text.moveUp(name), UP, swapWith(seat - 1))}
        ${rowButton(text.moveDown(name), DOWN, swapWith(seat + 1))}`
      : nothing,
    id === state.id || (isPlayedByBot && !inLobby)
      ? html`<span class="gap"></span>`
      : rowButton(text.remove(name), CROSS, bot ? action : confirm),
  ];
}

const renderRows = (scene: Scene, people: readonly Member[]) =>
  html`<ol class="people">
    ${repeat(
      people,
      ({ id }) => id,
      (member) =>
        html`<li part="player">
          ${avatar(member)}
          <span class="who">
            <bdi>${member.name}</bdi>
            <small>${tagsOf(scene, member).join(' · ')}</small>
          </span>
          ${isHost(scene.state) ? hostControls(scene, member) : nothing}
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
  const watchers = state.spectators - latecomers.length;
  return html`<section class="panel roster" part="panel players">
    <h3>${text.players(seats.length, state.maxSeats)}</h3>
    ${renderRows(scene, seats)}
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
