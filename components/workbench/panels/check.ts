import { html, nothing } from 'lit';
import { messageOf } from '../../../kit/rules/intents.js';
import type { CheckReport } from '../../../kit/testing.js';
import type { Bench } from '../bench.js';
import { readRun, type Run } from '../run.js';
import { Panel } from './panel.js';

const PAINT_MS = 50;

/** Runs `checkGame`, and opens the moves that lead to a problem. */
export class CheckPanel extends Panel {
  readonly title = 'Check';
  /** A report holds only for the rules that it was made of. */
  readonly #reports = new WeakMap<Bench, CheckReport | 'running'>();
  #complaint = '';

  render(bench: Bench) {
    const report = this.#reports.get(bench);
    const paste = (event: SubmitEvent) => {
      event.preventDefault();
      this.#open(bench, (event.target as HTMLFormElement).querySelector('input')!.value);
    };
    return html`<div class="bar">
        <button
          class="primary"
          aria-disabled=${report === 'running'}
          @click=${() => report === 'running' || void this.#check(bench)}
        >
          ${report === 'running' ? 'Checking…' : 'Run the checker'}
        </button>
      </div>
      <div class="scroll" tabindex="0" role="status">
        ${
          typeof report === 'object'
            ? this.#renderReport(bench, report)
            : html`<p class="empty">
                It plays many games, and looks for rules that throw, differ from run to run, never
                end, break saves or leak secrets.
              </p>`
        }
      </div>
      <form class="bar" @submit=${paste}>
        <input
          aria-label="A problem, as JSON"
          placeholder='{ "options": …, "moves": […] }'
          spellcheck="false"
        />
        <button>Open</button>
        ${this.#complaint ? html`<p class="complaint" role="alert">${this.#complaint}</p>` : nothing}
      </form>`;
  }

  #renderReport(bench: Bench, { problems, unchecked }: CheckReport) {
    return html`${problems.length ? nothing : html`<p class="finding good">No problems found.</p>`}
    ${problems.map(
      (problem) =>
        html`<div class="finding">
          <p><span class="badge warn">${problem.kind}</span> ${problem.message}</p>
          <button @click=${() => this.#open(bench, problem)}>Open its moves</button>
        </div>`,
    )}
    ${unchecked.map(
      (what) => html`<p class="finding"><span class="badge plain">not checked</span> ${what}</p>`,
    )}`;
  }

  async #check(bench: Bench) {
    this.update(() => this.#reports.set(bench, 'running'));
    try {
      const { checkGame } = await import('../../../kit/testing.js');
      // The checker holds the page while it runs, so the button must say so first.
      await new Promise((resolve) => setTimeout(resolve, PAINT_MS));
      const { seed, ...options } = bench.options;
      this.#reports.set(bench, checkGame(bench.game, { options, seed: seed as string }));
      this.#complaint = '';
    } catch (error) {
      this.#reports.delete(bench);
      this.#complaint = messageOf(error);
    }
    this.changed();
  }

  #open(bench: Bench, run: Run | string) {
    try {
      bench.examine(readRun(run));
      this.#complaint = '';
    } catch (error) {
      this.#complaint = messageOf(error);
    }
    this.changed();
  }
}
