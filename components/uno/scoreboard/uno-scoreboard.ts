import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { UnoRoundScore, UnoState } from '../../../channels/uno.js';
import {
  face,
  faceStyles,
  GameView,
  iconButton,
  looksOf,
  themeStyles,
} from '../../../kit/elements.js';
import { areOneSide, sideName } from '../common/names.js';
import { playerName } from '../common/player-name.js';
import { playerNameStyles } from '../common/player-name.styles.js';
import { sheetStyles } from '../common/sheet.styles.js';
import { withDefaults } from '../common/state.js';
import { UNO_VIEW } from '../kind.js';
import type { UnoStrings } from '../strings.js';
import {
  PADDING_PX,
  ROUND_COLUMN_PX,
  scoreboardStyles,
  TOTAL_COLUMN_PX,
} from './uno-scoreboard.styles.js';

const NAME_COLUMN_PX = 112;

const roundsThatFit = (width: number) =>
  Math.max(
    1,
    Math.floor((width - 2 * PADDING_PX - NAME_COLUMN_PX - TOTAL_COLUMN_PX) / ROUND_COLUMN_PX),
  );

/**
 * @tagname uno-scoreboard
 * @summary The scores of an Uno match by round: a second view on a table's channel.
 *
 * @csspart stage - Everything.
 * @csspart title - The heading.
 * @csspart scores - The table of scores.
 * @csspart face - A player's portrait.
 * @csspart leader - The row of a player who is in the lead.
 * @csspart icon-button - The buttons that page through the rounds.
 * @csspart notice - A message about the model.
 *
 * @cssproperty --arcade-surface - The background.
 * @cssproperty --arcade-text - Text.
 * @cssproperty --arcade-accent - The tint of the leader's row.
 * @cssproperty --arcade-focus - The focus ring.
 * @cssproperty --arcade-radius - The rounding of corners.
 * @cssproperty --arcade-font - The font family.
 */
export class UnoScoreboard extends GameView<'uno', UnoStrings> {
  static override styles = [
    themeStyles,
    faceStyles,
    sheetStyles,
    playerNameStyles,
    scoreboardStyles,
  ];

  @state() private roundsShown = roundsThatFit(360);
  /** How many of the latest rounds the player has paged past. */
  @state() private roundsAfter = 0;

  #sizes?: ResizeObserver;

  constructor() {
    super(UNO_VIEW);
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#sizes = new ResizeObserver(([entry]) => {
      this.roundsShown = roundsThatFit(entry!.contentRect.width);
    });
    this.#sizes.observe(this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#sizes?.disconnect();
  }

  protected override receive(heard: UnoState) {
    const next = withDefaults(heard);
    if (next.rounds.length !== this.state?.rounds.length) this.roundsAfter = 0;
    super.receive(next);
  }

  protected override renderGame(state: UnoState) {
    const { rounds, players } = state;
    const { roundsShown } = this;
    const end = Math.max(rounds.length - this.roundsAfter, Math.min(roundsShown, rounds.length));
    const start = Math.max(0, end - roundsShown);
    return html`<div class="heading">
        <div>
          <h2 part="title">${this.text.scores}</h2>
          <p class="muted">${this.#standing(state)}</p>
        </div>
        ${rounds.length > roundsShown ? this.#renderPager(start, end, rounds.length) : nothing}
      </div>
      ${players.length ? this.#renderSheet(state, rounds.slice(start, end)) : nothing}`;
  }

  #standing(state: UnoState) {
    const { text } = this;
    const { players, winner, target } = state;
    if (!players.length) return this.status?.canContinue ? text.matchSetAside : text.noMatch;
    return winner === null ? text.firstTo(target) : text.matchWinner(sideName(state, text, winner));
  }

  /** Both buttons go round, so that neither is ever disabled under the focus. */
  #renderPager(start: number, end: number, count: number) {
    const { text, roundsShown } = this;
    const pageTo = (end: number) => () => (this.roundsAfter = count - Math.min(end, count));
    return [
      iconButton({
        name: '',
        label: text.earlierRounds,
        path: 'M14 6l-6 6 6 6',
        press: pageTo(start || count),
      }),
      iconButton({
        name: '',
        label: text.laterRounds,
        path: 'M10 6l6 6-6 6',
        press: pageTo((end % count) + roundsShown),
      }),
    ];
  }

  #renderSheet(state: UnoState, rounds: readonly UnoRoundScore[]) {
    const { text } = this;
    const { players } = state;
    const looks = looksOf(
      this.status ?? {},
      players.map(({ name }) => name),
    );
    const best = Math.max(1, ...players.map(({ score = 0 }) => score));
    return html`<div class="sheet" role="group" aria-label=${text.scores} tabindex="0">
      <table part="scores">
        <thead>
          <tr>
            <th scope="col">${text.player}</th>
            <th scope="col" class="total">${text.total}</th>
            ${rounds.map(
              ({ round }) => html`<th scope="col" class="by-round">${text.round(round)}</th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${players.map((player, seat) => {
            const leader = player.score === best;
            return html`<tr class=${classMap({ leader })} part=${leader ? 'leader' : nothing}>
              <th scope="row">
                <span class="player"
                  >${face(looks[seat]!, this.status?.pictures?.[seat])}${playerName(text, player)}</span
                >
              </th>
              <td class="total">${this.number(player.score ?? 0)}</td>
              ${rounds.map(
                ({ winner, points }) =>
                  html`<td class="by-round">
                    ${areOneSide(state, seat, winner) ? this.number(points) : '–'}
                  </td>`,
              )}
            </tr>`;
          })}
        </tbody>
      </table>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'uno-scoreboard': UnoScoreboard;
  }
}
