import { html, nothing } from 'lit';
import { BOT_LEVELS, type BotLevel } from '../../channels/bots.js';
import type { Bench } from './bench.js';
import { seatChip, select, type Choice } from './controls.js';
import { JsonTree } from './json-tree.js';
import type { SeatLink } from './seat-link.js';

const PLAYERS: readonly Choice<BotLevel | undefined>[] = [
  [undefined, 'You'],
  ...BOT_LEVELS.map((level) => [level, `Bot: ${level}`] as const),
];

/** Each party's own view, side by side. */
export class SeatPanes {
  readonly #views = new WeakMap<SeatLink, HTMLElement>();
  readonly #tree: JsonTree;

  constructor(changed: () => void) {
    this.#tree = new JsonTree(changed);
  }

  /** A game with no view yet shows each seat's state as data. */
  render(bench: Bench, tag: string | undefined) {
    const isEven = [2, 4].includes(bench.links.length);
    return html`<div class="seats ${isEven ? '' : 'in-threes'}">
      ${bench.links.map((link) => this.#renderPane(bench, link, tag))}
    </div>`;
  }

  #renderPane(bench: Bench, link: SeatLink, tag: string | undefined) {
    const { seat, refusal } = link;
    const { bots } = bench.settings;
    const name = bench.nameOf(seat);
    const isWaited = seat != null && !!bench.table?.host.waited.includes(seat);
    return html`<section class="seat ${isWaited ? 'waited' : ''}" aria-label=${name}>
      <header>
        ${seatChip(seat)}
        <h3>${name}</h3>
        ${isWaited ? html`<span class="badge">to move</span>` : nothing}
        ${
          seat != null && bench.table?.timeline.model.startBots
            ? select(`Who plays ${name}`, PLAYERS, bots[seat], (level) =>
                bench.set({ bots: { ...bots, [seat]: level } }),
              )
            : nothing
        }
      </header>
      <div class="screen">
        ${tag ? this.#viewOf(link, tag, link !== bench.links[0]) : this.#tree.render(link.state)}
      </div>
      ${
        refusal
          ? html`<p class="refusal" role="alert">
              <code>${refusal.error.code}</code> ${refusal.error.message}
            </p>`
          : nothing
      }
    </section>`;
  }

  #viewOf(link: SeatLink, tag: string, muted: boolean) {
    const known = this.#views.get(link);
    if (known?.localName === tag) return known;
    const view = Object.assign(document.createElement(tag), { channel: link.channel });
    // One view's sound is enough.
    if (muted) view.setAttribute('muted', '');
    this.#views.set(link, view);
    return view;
  }
}
