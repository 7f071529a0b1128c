import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Party } from '../../../channels/seats.js';
import { literal } from '../as-test.js';
import type { Bench, LoggedMessage } from '../bench.js';
import { seatChip, select, type Choice } from '../controls.js';
import { JsonTree, renderLeaf } from '../json-tree.js';
import { Panel } from './panel.js';

/** What crosses each bridge, newest first. */
export class MessagesPanel extends Panel {
  readonly title = 'Messages';
  readonly #tree = new JsonTree(this.changed);
  #party: Party | 'all' = 'all';
  /** While a message is open, the list stands still. */
  #held?: { readonly list: readonly LoggedMessage[]; readonly open: LoggedMessage };

  render(bench: Bench) {
    const choices: Choice<Party | 'all'>[] = [
      ['all', 'Every bridge'],
      ...bench.links.map(({ seat }) => [seat, bench.nameOf(seat)] as const),
    ];
    const party = choices.some(([value]) => value === this.#party) ? this.#party : 'all';
    const list = this.#held?.list ?? bench.messages;
    const choose = (chosen: Party | 'all') =>
      this.update(() => ([this.#party, this.#held] = [chosen, undefined]));
    return html`<div class="bar">
        ${select('Bridge', choices, party, choose)}
        <span class="legend">${this.#held ? 'Held while one is open' : '↑ to the rules'}</span>
      </div>
      <ol class="scroll rows" tabindex="0">
        ${repeat(
          list.filter(({ seat }) => party === 'all' || seat === party),
          (message) => message,
          (message) => this.#renderMessage(message, list),
        )}
      </ol>`;
  }

  #renderMessage(message: LoggedMessage, list: readonly LoggedMessage[]) {
    const { seat, from, topic, detail, count } = message;
    const isOpen = this.#held?.open === message;
    const toggle = () =>
      this.update(() => (this.#held = isOpen ? undefined : { list, open: message }));
    return html`<li>
      <button class="row ${topic}" aria-expanded=${isOpen} @click=${toggle}>
        ${seatChip(seat)} <b>${from === 'view' ? '↑' : '↓'} ${topic}</b>
        ${count > 1 ? html`<i>×${count}</i>` : nothing}
        ${guard([message], () => renderLeaf(literal(detail).slice(0, 100)))}
      </button>
      ${isOpen ? this.#tree.render(detail) : nothing}
    </li>`;
  }
}
