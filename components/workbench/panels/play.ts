import { html, nothing } from 'lit';
import { messageOf } from '../../../kit/rules/intents.js';
import type { Bench } from '../bench.js';
import { describeMove, renderMove, seatChip } from '../controls.js';
import type { SeatLink } from '../seat-link.js';
import type { Timeline } from '../timeline.js';
import { Panel } from './panel.js';

const MOST_SHOWN = 13;

/** Every seat's legal moves, and a field for any other. Each goes through its seat's bridge. */
export class PlayPanel extends Panel {
  readonly title = 'Play';
  #filter = '';
  #complaint = '';
  readonly #unfolded = new WeakSet<SeatLink>();

  render(bench: Bench, timeline: Timeline) {
    const filter = ({ target }: Event) =>
      this.update(() => (this.#filter = (target as HTMLInputElement).value));
    const lists = bench.links.map((link) => this.#renderSeat(bench, timeline, link));
    return html`<div class="bar">
        <input
          type="search"
          aria-label="Filter the legal moves"
          placeholder="Filter the legal moves"
          .value=${this.#filter}
          @input=${filter}
        />
      </div>
      <div class="scroll" tabindex="0">
        ${
          lists.some((list) => list !== nothing)
            ? lists
            : html`<p class="empty">
                ${
                  bench.game.rules.legal
                    ? 'No seat has a legal move.'
                    : 'These rules have no “legal”, so there are no moves to list.'
                }
              </p>`
        }
      </div>
      <form class="bar" @submit=${(event: SubmitEvent) => this.#send(event, bench)}>
        <input
          name="intent"
          aria-label="Any intent, as JSON"
          placeholder='{ "type": "…", "seat": 0 }'
          spellcheck="false"
          autocomplete="off"
        />
        <button>Send</button>
        ${this.#complaint ? html`<p class="complaint" role="alert">${this.#complaint}</p>` : nothing}
      </form>`;
  }

  #renderSeat(bench: Bench, { model }: Timeline, link: SeatLink) {
    const legal = link.seat == null || model.result() ? [] : model.legal(link.seat);
    if (!legal.length) return nothing;
    const words = this.#filter.toLowerCase().split(/[\s,]+/);
    const found = legal.filter((move) => {
      const text = Object.values(describeMove(move)).join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    });
    const shown = this.#unfolded.has(link) ? found : found.slice(0, MOST_SHOWN);
    const name = bench.nameOf(link.seat);
    return html`<div role="group" aria-label="Moves of ${name}">
      <h3>${seatChip(link.seat)} ${name} <i>${legal.length} legal</i></h3>
      <div class="legal">
        ${shown.map(
          (move) => html`<button @click=${() => link.send(move)}>${renderMove(move)}</button>`,
        )}
        ${
          shown.length < found.length
            ? html`<button class="more" @click=${() => this.update(() => this.#unfolded.add(link))}>
                ${found.length - shown.length} more
              </button>`
            : nothing
        }
      </div>
    </div>`;
  }

  #send(event: SubmitEvent, { links }: Bench) {
    event.preventDefault();
    const { value } = (event.target as HTMLFormElement).querySelector('input')!;
    try {
      const intent = JSON.parse(value) as { seat?: unknown } | null;
      (links.find(({ seat }) => seat === intent?.seat) ?? links[0]!).send(intent);
      this.#complaint = '';
    } catch (error) {
      this.#complaint = `That is not JSON: ${messageOf(error)}`;
    }
    this.changed();
  }
}
