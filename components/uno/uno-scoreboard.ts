import { css, html } from 'lit';
import type { UnoState } from '../../channels/uno.js';
import { GameView } from '../shared/game-view.js';
import { themeStyles } from '../shared/theme.styles.js';
import { UNO_VIEW } from './kind.js';
import { nameOf } from './scene.js';
import { sheetStyles } from './sheet.styles.js';
import { withDefaults } from './states.js';
import type { UnoStrings } from './strings.js';

const scoreboardStyles = css`
  :host {
    width: 360px;
  }

  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    min-height: 96px;
    padding: 16px;
    container-type: inline-size;
  }

  h2 {
    font-size: 20px;
  }

  .by-round {
    text-align: end;
    white-space: nowrap;
  }
`;

/**
 * @tagname uno-scoreboard
 * @summary The scores of an Uno match by round: a second view on a table's channel.
 *
 * @csspart stage - Everything.
 * @csspart title - The heading.
 * @csspart scores - The table of scores.
 * @csspart leader - The row of a player who is in the lead.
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
  static override styles = [themeStyles, sheetStyles, scoreboardStyles];

  constructor() {
    super(UNO_VIEW);
  }

  protected override receive(state: UnoState) {
    super.receive(withDefaults(state));
  }

  protected override renderGame(state: UnoState) {
    const { text } = this;
    const { players, winner, target } = state;
    const standing =
      winner === null ? text.firstTo(target) : text.matchWinner(nameOf(state, winner));
    return html`<h2 part="title">${text.scores}</h2>
      <p class="muted">${players.length ? standing : text.noMatch}</p>
      ${players.length ? this.#renderSheet(state) : ''}`;
  }

  #renderSheet({ players, rounds }: UnoState) {
    const { text } = this;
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
          ${players.map(({ name, score = 0 }, seat) => {
            const standing = score === best ? 'leader' : '';
            return html`<tr class=${standing} part=${standing}>
              <th scope="row"><bdi>${name}</bdi></th>
              <td class="total">${this.number(score)}</td>
              ${rounds.map(
                ({ winner, points }) =>
                  html`<td class="by-round">${winner === seat ? this.number(points) : '–'}</td>`,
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
