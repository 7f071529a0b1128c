import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf } from '../../kit/rules/intents.js';
import type { Bench } from './bench.js';
import { CheckPanel } from './panels/check.js';
import { HistoryPanel } from './panels/history.js';
import { MessagesPanel } from './panels/messages.js';
import type { Panel } from './panels/panel.js';
import { PlayPanel } from './panels/play.js';
import { StatePanel } from './panels/state.js';
import { TestPanel } from './panels/test.js';

const PANELS = [PlayPanel, StatePanel, HistoryPanel, MessagesPanel, CheckPanel, TestPanel];

/** The tabs beside the seats. */
export class SidePanel {
  readonly #panels: readonly Panel[];
  #shown = 0;

  constructor(readonly changed: () => void) {
    this.#panels = PANELS.map((Kind) => new Kind(changed));
  }

  render(bench: Bench) {
    const renderTab = ({ title }: Panel, index: number) =>
      html`<button
        role="tab"
        aria-selected=${index === this.#shown}
        tabindex=${index === this.#shown ? 0 : -1}
        @click=${() => this.#show(index)}
      >
        ${title}
      </button>`;
    const panel = this.#panels[this.#shown]!;
    return html`<div class="side">
      <div role="tablist" @keydown=${(event: KeyboardEvent) => this.#moveAlong(event)}>
        ${this.#panels.map(renderTab)}
      </div>
      <div class="panel" role="tabpanel" aria-label=${panel.title}>
        ${keyed(panel, renderSafely(panel, bench))}
      </div>
    </div>`;
  }

  #show(index: number) {
    this.#shown = index;
    this.changed();
  }

  #moveAlong(event: KeyboardEvent) {
    const { length } = this.#panels;
    const to = { ArrowLeft: this.#shown - 1, ArrowRight: this.#shown + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    this.#show((to + length) % length);
    (event.currentTarget as Element).querySelectorAll('button')[this.#shown]!.focus();
  }
}

/** A panel calls rules that are still being written. */
function renderSafely(panel: Panel, bench: Bench) {
  try {
    return bench.table && panel.render(bench, bench.table.timeline);
  } catch (error) {
    return html`<p class="empty complaint">The rules failed: ${messageOf(error)}</p>`;
  }
}
