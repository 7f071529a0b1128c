import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { PlayerAnswer, RoomAnswer, RowAnswer } from '../src/admin/answers.js';
import { ban, buttons, closeRoom, playerActions, removeRun, type Act } from './actions.js';

const PHASES = { lobby: 'In the lobby', playing: 'Playing', over: 'Match over' };

const list = <Item>(
  items: readonly Item[],
  key: (item: Item) => string,
  renderItem: (item: Item) => unknown,
  empty: string,
) =>
  items.length
    ? html`<ul>
        ${repeat(items, key, (item) => html`<li>${renderItem(item)}</li>`)}
      </ul>`
    : html`<p class="empty">${empty}</p>`;

const renderName = ({ name, signed }: { name: string; signed?: boolean }) =>
  html`<span class="tag">${signed ? 'Signed in' : 'Guest'}</span> <b><bdi>${name}</bdi></b>`;

function renderPlayer(player: PlayerAnswer, act: Act) {
  const { id, banned, seenAt } = player;
  return html`<div class="about">
      <p>
        ${renderName(player)} ${banned ? html`<span class="tag banned">Banned</span>` : nothing}
      </p>
      <small>${seenAt ? `${new Date(seenAt).toLocaleString()} · ` : ''}<bdi>${id}</bdi></small>
    </div>
    ${buttons(act, ...playerActions(player))}`;
}

export const renderPlayers = (players: readonly PlayerAnswer[], act: Act, empty: string) =>
  list(
    players,
    ({ id }) => id,
    (player) => renderPlayer(player, act),
    empty,
  );

export const renderRooms = (rooms: readonly RoomAnswer[], act: Act) =>
  list(
    rooms,
    ({ code }) => code,
    (room) =>
      html`<div class="about">
          <h3>${room.code}</h3>
          <small>${room.game} · ${PHASES[room.phase]} · bots: ${room.bots}</small>
        </div>
        ${buttons(act, closeRoom(room))} ${renderPlayers(room.players, act, 'Nobody is in it.')}`,
    'No rooms are open.',
  );

export function renderRows(
  game: string,
  rows: readonly RowAnswer[],
  act: Act,
  watch: (row: RowAnswer) => Promise<unknown>,
) {
  const renderRow = (row: RowAnswer) =>
    html`<b class="rank">${row.rank}</b>
      <div class="about">
        <p>${renderName(row)}</p>
        <small>${row.score.toLocaleString()}</small>
      </div>
      ${buttons(
        act,
        { label: 'Watch', subject: row.name, run: () => watch(row) },
        removeRun(game, row),
        ban({ id: row.player, name: row.name }),
      )}`;
  return list(rows, ({ id }) => id, renderRow, 'No scores in this period.');
}
