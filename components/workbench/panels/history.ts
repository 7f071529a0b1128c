import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import type { Bench } from '../bench.js';
import { renderMove, seatChip } from '../controls.js';
import type { Step } from '../run.js';
import type { Timeline } from '../timeline.js';
import { Panel } from './panel.js';

function renderStep(step: Step | undefined) {
  if (!step) return html`<b>The deal</b>`;
  const { intent, ms } = step;
  return html`${intent ? [seatChip((intent as { seat?: number }).seat), renderMove(intent)] : nothing}
  ${ms ? html`<i>after ${ms} ms</i>` : nothing}`;
}

/** The moves so far, newest first. Pressing one goes to it. */
export class HistoryPanel extends Panel {
  readonly title = 'Moves';

  render(bench: Bench, { steps, position, reach, parting, refusal }: Timeline) {
    const rows = [undefined, ...steps].map((step, move) => {
      const mark = move === refusal?.move ? 'refused' : move === parting?.move ? 'parts here' : '';
      return html`<li>
        <button
          class=${classMap({ row: true, later: move > position })}
          aria-current=${move === position ? 'step' : nothing}
          ?disabled=${move > reach}
          @click=${() => bench.seek(move)}
        >
          <span class="number">${move}</span> ${guard([step], () => renderStep(step))}
          ${mark ? html`<span class="badge warn">${mark}</span>` : nothing}
        </button>
      </li>`;
    });
    return html`<ol class="scroll rows" reversed>
      ${rows.reverse()}
    </ol>`;
  }
}
