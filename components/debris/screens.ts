import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { DEBRIS_LIMITS } from '../../channels/debris-shapes.js';
import type { DebrisChoice } from '../../channels/debris.js';
import { dialog, type Status } from '../../kit/elements.js';
import { levelText } from './hud.js';
import { verdictOn, type PastScores } from './scores.js';
import type { FullState } from './state.js';
import type { Wording } from './wording.js';

export type Command = 'start' | 'pause' | 'resume' | 'quit' | 'continue';

interface Screen extends Wording {
  readonly state: FullState;
  readonly status: Status | null;
  readonly scores: PastScores;
  readonly touch: boolean;
  /** Whether this is a replay, which has no menus. */
  readonly watching: boolean;
  /** The pieces that all games share. */
  readonly volume: () => unknown;
  readonly daily: () => unknown;
  readonly ending: () => unknown;
  readonly command: (type: Command) => void;
  readonly choose: (choice: DebrisChoice) => void;
}

const button = ({ command }: Screen, type: Command, label: string, primary = false) =>
  html`<button
    type="button"
    class=${classMap({ button: true, primary })}
    part="button ${type}"
    ?data-primary=${primary}
    @click=${() => command(type)}
  >
    ${label}
  </button>`;

function scoreLine({ text, number }: Screen, last: number | null, best: number | null) {
  const entry = (label: string, score: number | null) =>
    score === null ? nothing : html`<span>${label} <b>${number(score)}</b></span>`;
  return (last ?? best) === null
    ? nothing
    : html`<p class="row scores" part="scores">
        ${entry(text.last, last)} ${entry(text.best, best ?? last)}
      </p>`;
}

const toBeat = ({ text, number }: Screen, score: number) =>
  html`<p class="row scores" part="scores">
    <span>${text.toBeat} <b>${number(score)}</b></span>
  </p>`;

function help({ text, touch }: Screen) {
  const keys = html`<p class="row keys">
      <span><kbd>←</kbd><kbd>→</kbd> ${text.turn}</span>
      <span><kbd>↑</kbd> ${text.thrust}</span>
      <span><kbd>Z</kbd> ${text.fire}</span>
      <span><kbd>${text.escapeKey}</kbd> ${text.pause}</span>
    </p>
    <p class="more">${text.otherControls}</p>`;
  return html`<div class="help" part="help">${touch ? text.touchControls : keys}</div>`;
}

/** What the page has left to the player. */
function choices({ state, text, choose }: Screen) {
  if (!state.choices.length) return nothing;
  const toggle = (name: string, label: string, isOn: boolean, choice: DebrisChoice) =>
    html`<button
      type="button"
      class="choice"
      part="choice ${name}"
      aria-pressed=${isOn}
      @click=${() => choose(choice)}
    >
      ${label}
    </button>`;
  const difficulties = html`<div class="group" role="group" aria-label=${text.difficulty}>
    ${DEBRIS_LIMITS.difficulties.map((difficulty) =>
      toggle(difficulty, text[difficulty], difficulty === state.difficulty, { difficulty }),
    )}
  </div>`;
  const endless = html`<div class="group switch">
    ${toggle('endless', text.endless, state.endless, { endless: !state.endless })}
  </div>`;
  return html`<div class="row choices" part="choices">
    ${state.choices.includes('difficulty') ? difficulties : nothing}
    ${state.choices.includes('endless') ? endless : nothing}
  </div>`;
}

function titleScreen(screen: Screen) {
  const { text, status } = screen;
  const canContinue = !!status?.canContinue;
  return html`<div class="menu" part="title-screen">
    <slot name="logo"><h2 class="logo" part="logo">${text.title}</h2></slot>
    ${screen.daily()} ${scoreLine(screen, status?.last ?? null, status?.best ?? null)}
    <div class="actions">
      ${canContinue ? button(screen, 'continue', text.continueRun, true) : nothing}
      ${button(screen, 'start', text.start, !canContinue)}
    </div>
    ${choices(screen)} ${help(screen)}
  </div>`;
}

function pauseMenu(screen: Screen) {
  const { text } = screen;
  return dialog({
    title: text.paused,
    content: [help(screen), screen.volume()],
    actions: [button(screen, 'resume', text.resume, true), button(screen, 'quit', text.quit)],
  });
}

function endScreen(screen: Screen, ending: 'won' | 'lost') {
  const { state, status, scores, text, number } = screen;
  const { race } = state;
  const verdict =
    race && state.score > race.finalScore
      ? text.ghostBeaten
      : status && !screen.watching && verdictOn(state.score, scores, text);
  const best = scores.best === null ? null : Math.max(scores.best, state.score);
  return dialog({
    title: text[ending],
    content: html`<p>
        <span class="unseen-text">${text.score}</span>
        <b class="final" part="final-score">${number(state.score)}</b>
        ${levelText(state, screen)}
        ${state.difficulty === 'normal' ? nothing : `· ${text[state.difficulty]}`}
      </p>
      ${verdict ? html`<p class="verdict" part="verdict">${verdict}</p>` : nothing}
      ${race ? toBeat(screen, race.finalScore) : scoreLine(screen, scores.last, best)}
      <slot name="ending"></slot>
      ${screen.ending()}`,
    actions: screen.watching
      ? nothing
      : [button(screen, 'start', text.playAgain, true), button(screen, 'quit', text.quit)],
  });
}

/** The menu of a phase. Play has none. */
export function menu(screen: Screen) {
  const { phase } = screen.state;
  if (phase === 'won' || phase === 'lost') return endScreen(screen, phase);
  if (phase === 'playing' || screen.watching) return nothing;
  return phase === 'title' ? titleScreen(screen) : pauseMenu(screen);
}
