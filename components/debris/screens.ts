import { html, nothing } from 'lit';
import type { DebrisState } from '../../channels/debris.js';
import type { Status } from '../../channels/protocol.js';
import { dialog } from '../shared/dialog.js';
import { verdictOn, type Wording } from './commentary.js';

export type Command = 'start' | 'pause' | 'resume' | 'quit';

interface Screen extends Wording {
  readonly state: DebrisState;
  /** The last and best scores, not counting this game. */
  readonly scores: Status | null;
  readonly touch: boolean;
  readonly command: (type: Command) => void;
}

function button({ command }: Screen, type: Command, label: string) {
  const primary = type === 'quit' ? '' : 'primary';
  return html`<button
    type="button"
    class="button ${primary}"
    part="button ${type}"
    ?data-primary=${primary}
    @click=${() => command(type)}
  >
    ${label}
  </button>`;
}

function pastScores({ scores, text, number }: Screen, lastLabel: string) {
  return scores?.last == null
    ? nothing
    : html`<p class="row scores" part="scores">
        <span>${lastLabel} <b>${number(scores.last)}</b></span>
        <span>${text.best} <b>${number(scores.best ?? scores.last)}</b></span>
      </p>`;
}

function help({ text, touch }: Screen) {
  return html`<div class="help" part="help">
    ${
      touch
        ? text.touchControls
        : html`<p class="row keys">
              <span><kbd>←</kbd><kbd>→</kbd> ${text.turn}</span>
              <span><kbd>↑</kbd> ${text.thrust}</span>
              <span><kbd>Z</kbd> ${text.fire}</span>
              <span><kbd>${text.escapeKey}</kbd> ${text.pause}</span>
            </p>
            <p class="more">${text.otherControls}</p>`
    }
  </div>`;
}

function titleScreen(screen: Screen) {
  const { text } = screen;
  return html`<div class="menu" part="title-screen">
    <slot name="logo"><h2 class="logo" part="logo">${text.title}</h2></slot>
    ${pastScores(screen, text.toBeat)} ${button(screen, 'start', text.start)} ${help(screen)}
  </div>`;
}

function pauseMenu(screen: Screen) {
  const { text } = screen;
  return dialog({
    title: text.paused,
    content: help(screen),
    actions: [button(screen, 'resume', text.resume), button(screen, 'quit', text.quit)],
  });
}

function endScreen(screen: Screen, ending: 'won' | 'lost') {
  const { state, scores, text, number } = screen;
  const verdict = scores && verdictOn(state.score, scores, text);
  return dialog({
    title: text[ending],
    content: html`<p>
        <span class="unseen-text">${text.score}</span>
        <b class="final" part="final-score">${number(state.score)}</b>
        ${text.levelOf(number(state.level), number(state.levels))}
      </p>
      ${verdict ? html`<p class="verdict" part="verdict">${verdict}</p>` : nothing}
      ${pastScores(screen, text.last)}
      <slot name="ending"></slot>`,
    actions: [button(screen, 'start', text.playAgain), button(screen, 'quit', text.quit)],
  });
}

/** The menu of a phase. Play has none. */
export function menu(screen: Screen) {
  const { phase } = screen.state;
  if (phase === 'playing') return nothing;
  if (phase === 'title') return titleScreen(screen);
  return phase === 'paused' ? pauseMenu(screen) : endScreen(screen, phase);
}
