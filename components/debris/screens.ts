import { html, nothing } from 'lit';
import { DEBRIS_LIMITS } from '../../channels/debris-shapes.js';
import type { DebrisIntent } from '../../channels/debris.js';
import { button, dialog, type EndScreen, type Status } from '../../kit/elements.js';
import { levelText } from './hud.js';
import { verdictOn, type PastScores } from './scores.js';
import { isTeam, type FullState } from './state.js';
import type { Wording } from './wording.js';

export type Command = 'start' | 'pause' | 'resume' | 'quit' | 'continue';

export type Choice = Omit<Extract<DebrisIntent, { type: 'choose' }>, 'type'>;

export interface Screen extends Wording {
  readonly state: FullState;
  readonly status: Status | null;
  readonly scores: PastScores | null;
  readonly touch: boolean;
  /** Whether this is a replay, which has no menus. */
  readonly watching: boolean;
  /** Whether a room starts and ends the game. */
  readonly isHosted: boolean;
  /** The pieces that all games share. */
  readonly volume: () => unknown;
  readonly daily: () => unknown;
  readonly ending: (screen: EndScreen) => unknown;
  readonly command: (type: Command) => void;
  readonly choose: (choice: Choice) => void;
  /** What a team adds. `keys` is null where one person has the keyboard. */
  readonly team?: Record<'roster' | 'keys' | 'shares', (screen: Screen) => unknown>;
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

/** `keySets` are those of people who share the keyboard. */
export function help(
  { text, touch, isHosted }: Pick<Screen, 'text' | 'touch' | 'isHosted'>,
  keySets?: unknown,
) {
  const keys = html`<p class="row keys">
      <span><kbd>←</kbd><kbd>→</kbd> ${text.turn}</span>
      <span><kbd>↑</kbd> ${text.thrust}</span>
      <span><kbd>Z</kbd> ${text.fire}</span>
      ${isHosted ? nothing : html`<span><kbd>${text.escapeKey}</kbd> ${text.pause}</span>`}
    </p>
    <p class="more">${text.otherControls}</p>`;
  return html`<div class="help" part="help">
    ${keySets ?? (touch ? text.touchControls : keys)}
  </div>`;
}

export const choiceButton = (name: string, label: string, isOn: boolean, press: () => void) =>
  html`<button
    type="button"
    class="choice"
    part="choice ${name}"
    aria-pressed=${isOn}
    @click=${press}
  >
    ${label}
  </button>`;

/** What the page has left to the player. */
function choices({ state, text, touch, choose }: Screen) {
  const toggle = (name: string, label: string, isOn: boolean, choice: Choice) =>
    choiceButton(name, label, isOn, () => choose(choice));
  const difficulties = html`<div class="group" role="group" aria-label=${text.difficulty}>
    ${DEBRIS_LIMITS.difficulties.map((difficulty) =>
      toggle(difficulty, text[difficulty], difficulty === state.difficulty, { difficulty }),
    )}
  </div>`;
  const endless = html`<div class="group switch">
    ${toggle('endless', text.endless, state.endless, { endless: !state.endless })}
  </div>`;
  const rules = html`<div class="row choices" part="choices">
    ${state.choices.includes('difficulty') ? difficulties : nothing}
    ${state.choices.includes('endless') ? endless : nothing}
  </div>`;
  // Two people cannot share the touch controls.
  const second = touch
    ? { name: text.pilotName('1'), bot: 'normal' as const }
    : { name: text.playerName('2') };
  const players = isTeam(state) ? null : [{ name: text.playerName('1') }, second];
  const team = html`<div class="group switch">
    ${toggle('team', text.teamChoice, !players, { players })}
  </div>`;
  if (!state.choices.length && !state.choosesPlayers) return nothing;
  return html`<div class="row choices">
    ${state.choices.length ? rules : nothing} ${state.choosesPlayers ? team : nothing}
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
    ${choices(screen)} ${screen.team?.roster(screen)} ${help(screen, screen.team?.keys(screen))}
  </div>`;
}

function pauseMenu(screen: Screen) {
  const { text } = screen;
  return dialog({
    title: text.paused,
    content: [help(screen, screen.team?.keys(screen)), screen.volume()],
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
    content: html`${screen.team?.shares(screen)}<slot name="ending"></slot>`,
    ...(!screen.isHosted && {
      action: { label: text.playAgain, name: 'start', press: () => screen.command('start') },
      otherActions: commandButton(screen, 'quit', text.quit),
    }),
  });
}

/** The menu of a phase. Play has none. */
export function menu(screen: Screen) {
  const { phase } = screen.state;
  if (phase === 'won' || phase === 'lost') return endScreen(screen, phase);
  if (phase === 'playing' || screen.watching || screen.isHosted) return nothing;
  return phase === 'title' ? titleScreen(screen) : pauseMenu(screen);
}
