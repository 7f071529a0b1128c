import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import {
  PERIODS,
  type Board,
  type LeaderboardPage,
  type LeaderboardRow,
  type Period,
} from '../../../channels/leaderboard.js';
import { iconButton } from '../../../kit/elements/icon-button.js';
import { safePicture } from '../avatar.js';
import { icon } from '../controls.js';
import type { LeaderboardStrings } from './strings.js';

const TICK = 'M7 12.5l3.5 3.5 6.5-7.5';
const PLAY = 'M8 5.5v13l11-6.5z';

/** The owner's title, or else the options in words: "Hard · Endless · Lives 5". */
export function boardName(
  { title, options }: Board,
  { optionWords, standard }: LeaderboardStrings,
) {
  const word = (key: string) => (Object.hasOwn(optionWords, key) ? optionWords[key] : key);
  const parts = Object.entries(options).flatMap(([option, value]) => {
    if (typeof value === 'boolean') return value ? word(option) : [];
    return typeof value === 'string' ? word(value) : `${word(option)} ${JSON.stringify(value)}`;
  });
  return title ?? (parts.join(' · ') || standard);
}

export const renderBoards = (
  { boards, board }: LeaderboardPage,
  text: LeaderboardStrings,
  choose: (board: string) => void,
) =>
  html`<select
    part="field"
    aria-label=${text.board}
    @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}
  >
    ${boards.map(
      (each) =>
        html`<option value=${each.id} .selected=${live(each.id === board)}>
          ${boardName(each, text)}
        </option>`,
    )}
  </select>`;

export const renderPeriods = (
  chosen: Period,
  text: LeaderboardStrings,
  choose: (period: Period) => void,
) =>
  html`<div class="periods" part="periods" role="radiogroup" aria-label=${text.period}>
    ${PERIODS.map(
      (period) =>
        html`<label>
          <input
            type="radio"
            name="period"
            value=${period}
            ?data-primary=${period === chosen}
            .checked=${period === chosen}
            @change=${() => choose(period)}
          />
          ${text.periods[period]}
        </label>`,
    )}
  </div>`;

interface Table {
  readonly page: LeaderboardPage;
  readonly text: LeaderboardStrings;
  /** Undefined on a page that cannot show replays. */
  readonly watch?: (row: LeaderboardRow) => void;
}

const hide = ({ target }: Event) => ((target as HTMLElement).hidden = true);

/** Only a signed player has one, and no name can look like it. Their picture covers the tick. */
function renderBadge({ picture }: LeaderboardRow, text: LeaderboardStrings) {
  const address = safePicture(picture);
  const image = html`<img alt="" referrerpolicy="no-referrer" src=${address} @error=${hide} />`;
  return html`<span class="badge" part="picture" role="img" aria-label=${text.signedIn}>
    ${icon(TICK)} ${address ? keyed(address, image) : nothing}
  </span>`;
}

function renderRow(row: LeaderboardRow, { page, text, watch }: Table) {
  const isOwn = row.id === page.own?.id;
  const classes = `${isOwn ? 'own' : ''} ${page.rows.includes(row) ? '' : 'apart'}`;
  const press = () => watch?.(row);
  return html`<tr class=${classes} part=${isOwn ? 'row own-row' : 'row'}>
    <td><b class="rank rank-${row.rank}">${row.rank.toLocaleString(text.locale)}</b></td>
    <th scope="row">
      <div>
        ${row.signed ? renderBadge(row, text) : nothing}<bdi>${row.name}</bdi>
        ${isOwn ? html`<mark>${text.you}</mark>` : nothing}
      </div>
    </th>
    <td class="score">${row.score.toLocaleString(text.locale)}</td>
    ${
      watch
        ? html`<td class="watch">
            ${iconButton({ name: 'quiet', label: text.watch(row.name), path: PLAY, press })}
          </td>`
        : nothing
    }
  </tr>`;
}

/** The top rows, and beneath them the player's best if it is not among them. */
export function renderTable(table: Table) {
  const { page, text, watch } = table;
  const { rows, own } = page;
  const shown = own && !rows.some(({ id }) => id === own.id) ? [...rows, own] : rows;
  const headings = [text.rank, text.player, text.score, ...(watch ? [text.replay] : [])];
  return html`<table>
    <thead class="unseen-text">
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${repeat(
        shown,
        ({ id }) => id,
        (row) => renderRow(row, table),
      )}
    </tbody>
  </table>`;
}
