import { html, nothing } from 'lit';
import { DEBRIS_LIMITS } from '../../channels/debris-shapes.js';
import type { DebrisChoice } from '../../channels/debris.js';
import { button, dialog, type EndScreen, type Status } from '../../kit/elements.js';
import { levelText } from './hud.js';
import { verdictOn, type PastScores } from './scores.js';
import type { FullState } from './state.js';
import type { Wording } from './wording.js';

export type Command = 'start' | 'pause' | 'resume' | 'quit' | 'continue';

interface Screen extends Wording {
  readonly state: FullState;
  readonly status: Status | null;
  readonly scores: PastScores | null;
  readonly touch: boolean;
  /** Whether this is a replay, which has no menus. */
  readonly watching: boolean;
  /** The pieces that all games share. */
  readonly volume: () => unknown;
  readonly daily: () => unknown;
  readonly ending: (screen: EndScreen) => unknown;
  readonly command: (type: Command) => void;
  readonly choose: (choice: DebrisChoice) => void;
}

const commandButton = ({ command }: Screen, type: Command, label: string, primary = false) =>
  button(label, () => command(type), { name: type, primary });

function scoreLine({ text, number }: Screen, last: number | null, best: number | null) {
  const entry = (label: string, score: number | null) =>
    score === null ? nothing : html`<span>${label} <b>${number(score)}</b></span>`;
  return (last ?? best) === null
    ? nothing
    : html`<p class="row scores" part="scores">
        ${entry(text.last, last)} ${entry(text.best, best ?? last)}
      </p>`;
}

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
      ${canContinue ? commandButton(screen, 'continue', text.continueRun, true) : nothing}
      ${commandButton(screen, 'start', text.start, !canContinue)}
    </div>
    ${choices(screen)} ${help(screen)}
  </div>`;
}

function pauseMenu(screen: Screen) {
  const { text } = screen;
  return dialog({
    title: text.paused,
    content: [help(screen), screen.volume()],
    actions: [
      commandButton(screen, 'resume', text.resume, true),
      commandButton(screen, 'quit', text.quit),
    ],
  });
}

function endScreen(screen: Screen, ending: 'won' | 'lost') {
  const { state, scores, text, number } = screen;
  const { race, score, difficulty } = state;
  const verdict = verdictOn(score, scores, text);
  const hasWonRace = !!race && score > race.finalScore;
  const best = scores && scores.best !== null ? Math.max(scores.best, score) : null;
  const fact = (label: string, value?: number | null) =>
    value == null ? [] : [{ label, value: number(value) }];
  return screen.ending({
    title: text.title,
    headline: text[ending],
    won: ending === 'won',
    score,
    detail: levelText(state, screen) + (difficulty === 'normal' ? '' : ` · ${text[difficulty]}`),
    record: hasWonRace ? text.ghostBeaten : verdict === text.bestBeaten && verdict,
    verdict,
    facts: race
      ? fact(text.toBeat, race.finalScore)
      : [...fact(text.last, scores?.last), ...fact(text.best, best)],
    content: html`<slot name="ending"></slot>`,
    action: { label: text.playAgain, name: 'start', press: () => screen.command('start') },
    otherActions: commandButton(screen, 'quit', text.quit),
  });
}

/** The menu of a phase. Play has none. */
export function menu(screen: Screen) {
  const { phase } = screen.state;
  if (phase === 'won' || phase === 'lost') return endScreen(screen, phase);
  if (phase === 'playing' || screen.watching) return nothing;
  return phase === 'title' ? titleScreen(screen) : pauseMenu(screen);
}
