import { html } from 'lit';
import { asTest } from '../as-test.js';
import type { Bench } from '../bench.js';
import { select } from '../controls.js';
import type { Timeline } from '../timeline.js';
import { Panel } from './panel.js';
import { viewChoices } from './state.js';

/** The position on show, as a test to copy. */
export class TestPanel extends Panel {
  readonly title = 'Test';
  #seat: number | null = 0;
  #copy?: { readonly text: string; readonly outcome: string };

  render(bench: Bench, timeline: Timeline) {
    const choices = viewChoices(bench);
    const seat = choices.find(([value]) => value === this.#seat)?.[0] ?? null;
    const text = asTest(timeline, seat);
    return html`<div class="bar">
        ${select('Expect', choices, seat, (chosen) => this.update(() => (this.#seat = chosen)))}
        <button class="primary" @click=${() => void this.#copyOut(text)}>Copy as a test</button>
        <span class="legend" role="status"
          >${this.#copy?.text === text ? this.#copy.outcome : ''}</span
        >
      </div>
      <pre class="scroll source" tabindex="0">${text}</pre>`;
  }

  async #copyOut(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      this.#copy = { text, outcome: 'Copied' };
    } catch {
      this.#copy = { text, outcome: 'The browser refused. Select the text, and copy that.' };
    }
    this.changed();
  }
}
