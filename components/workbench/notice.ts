import { html, nothing } from 'lit';
import type { Problem } from '../../channels/protocol.js';
import { literal } from './as-test.js';
import type { Bench } from './bench.js';
import { renderMove } from './controls.js';
import type { Timeline } from './timeline.js';

const count = (moves: number) => `${moves} ${moves === 1 ? 'move' : 'moves'}`;

const renderCause = ({ cause }: Problem<string>) =>
  cause instanceof Error && cause.stack
    ? html`<details>
        <summary>Stack</summary>
        <pre>${cause.stack}</pre>
      </details>`
    : nothing;

function renderParting({ parting, refusal, steps }: Timeline, seek: (move: number) => void) {
  const named = (move: number) => {
    const { intent } = steps[move - 1] ?? {};
    return html`move ${move}${intent ? html` (${renderMove(intent)})` : nothing}`;
  };
  return html`${
    parting
      ? html`<p>
            The game now parts from the recorded one at
            ${parting.move ? named(parting.move) : 'the deal'}, in
            <code>${parting.fields.join(', ')}</code>.
          </p>
          <button @click=${() => seek(parting.move)}>Show it</button>`
      : nothing
  }
  ${
    refusal
      ? html`<p>The rules do not take ${named(refusal.move)}: ${refusal.error.message}</p>
          ${renderCause(refusal.error)}`
      : nothing
  }`;
}

function noticeOf(bench: Bench): [tone: string, content: unknown] {
  if (!bench.table) return ['bad', html`<p>The game cannot be set up: ${bench.error}</p>`];
  const { timeline, host } = bench.table;
  const { position, steps, model } = timeline;
  const later = steps.length - position;
  const goOn = html`<button @click=${() => bench.goOn()}>
    ${later ? `Go on from here, and drop ${count(later)}` : 'Go on from here'}
  </button>`;
  if (host.failure)
    return ['bad', [html`<p>${host.failure.message}</p>`, renderCause(host.failure)]];
  if (timeline.parting || timeline.refusal) {
    return ['warn', [renderParting(timeline, (move) => bench.seek(move)), goOn]];
  }
  if (later) return ['', [html`<p>The bots and the clock wait while you look back.</p>`, goOn]];
  if (bench.isReplayed) {
    return ['good', html`<p>Played ${count(steps.length)} again: the game goes as it did.</p>`];
  }
  const result = model.result();
  if (result) return ['good', html`<p>Game over: <code>${literal(result)}</code></p>`];
  const waited = host.waited.map((seat) => bench.nameOf(seat)).join(', ');
  const held = bench.settings.paused ? 'The bots and the clock are held.' : '';
  return ['', html`<p>${waited ? `Waiting for ${waited}.` : 'Ready.'} ${held}</p>`];
}

/** The line beneath the toolbar: what is wrong, or else what the game is waiting for. */
export function renderNotice(bench: Bench) {
  const [tone, content] = noticeOf(bench);
  return html`<div class="notice ${tone}" role="status">${content}</div>`;
}
