import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { SimonPad } from '../../../channels/simon.js';
import type { PadPresses } from '../pad-presses.js';
import type { Caption } from './caption.js';
import { portrait } from './roster.js';
import { justOut, type Scene } from './scene.js';

interface Console {
  readonly lit: SimonPad | null;
  readonly takesPresses: boolean;
  readonly presses: PadPresses;
  /** Start or Resume. */
  readonly action: unknown;
  readonly caption: Caption;
  readonly isCelebrating: boolean;
}

function renderPad(pad: SimonPad, { state, text }: Scene, { lit, takesPresses, presses }: Console) {
  return html`<button
    type="button"
    class=${classMap({ pad: true, [pad]: true, lit: lit === pad, expected: state.expected === pad })}
    part="pad ${pad}${lit === pad ? ' lit' : ''}"
    aria-label=${text[pad]}
    ?disabled=${!takesPresses}
    @pointerdown=${(event: PointerEvent) => presses.pointerDown(pad, event)}
    @click=${(event: MouseEvent) => presses.click(pad, event)}
  >
    <span class="glow"></span>
  </button>`;
}

/** Over the console, after a round that did not go well for all. The caption has read it out. */
function renderReveal({ state, players }: Scene, { headline }: Caption) {
  const out = justOut(players);
  const isNews = out.length > 0 || players.every(({ verdict }) => verdict !== 'right');
  if (state.phase !== 'resting' || state.paused || !isNews) return nothing;
  return html`<div class="reveal" part="reveal" aria-hidden="true">
    <p>${(out.length ? out : players.filter(({ verdict }) => verdict)).map(portrait)}</p>
    <b>${headline}</b>
  </div>`;
}

export function renderConsole(scene: Scene, view: Console) {
  const { state, text, number } = scene;
  return html`<div class="well">
    <div class="console ${view.takesPresses ? 'live' : ''}" part="console">
      ${renderPad('red', scene, view)} ${renderPad('blue', scene, view)}
      <div class="hub" part="hub">
        ${state.round ? html`<p class="round">${text.round} <b>${number(state.round)}</b></p>` : nothing}
        ${view.action}
      </div>
      ${view.isCelebrating ? html`<div class="confetti"></div>` : nothing}
    </div>
    ${renderReveal(scene, view.caption)}
  </div>`;
}

/** A segment for each move. None has a pad's colour, which would give the answer away. */
export function renderMoves({ state, isShowing, moves, text }: Scene) {
  const isWrong = !isShowing && state.answer?.verdict === 'wrong';
  const done = isWrong ? state.answer.step : moves;
  const kindOf = (move: number) =>
    move < done ? (isShowing ? 'shown' : 'pressed') : isWrong && move === done ? 'wrong' : '';
  return html`<div
    class="moves"
    part="progress"
    role="progressbar"
    aria-label=${text.progress}
    aria-valuemax=${state.round}
    aria-valuenow=${isShowing ? 0 : done}
  >
    ${Array.from({ length: state.round }, (_, move) => html`<i class=${kindOf(move)}></i>`)}
  </div>`;
}
