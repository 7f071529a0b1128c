import { html, nothing } from 'lit';
import { cardFace } from '../cards/card.js';
import type { Context } from '../common/context.js';
import { button, inlineStyle } from '../../../kit/elements.js';
import type { MenuController } from './menu-controller.js';
import { renderProblem } from './problem.js';

const TITLE_CARDS = ['red-7', 'yellow-reverse', 'wild', 'green-draw2', 'blue-3'] as const;

interface MainMenu {
  readonly menus: MenuController;
  readonly chooseFile: () => void;
  /** The day and the streak of a daily game. */
  readonly daily: unknown;
}

export function renderMainMenu(context: Context, { menus, chooseFile, daily }: MainMenu) {
  const { text } = context;
  const { canContinue, runsMatch, isOpen } = menus;
  const load = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // So that choosing the same file again is a change.
    input.value = '';
    if (file) void menus.load(file, text);
  };
  const matchButtons = () => [
    button(text.continue, () => menus.continue(), { primary: canContinue, disabled: !canContinue }),
    button(text.newGame, () => menus.openSetup(context), { primary: !canContinue }),
    button(text.load, chooseFile),
  ];
  return html`<div class="main-menu" part="menu" ?inert=${isOpen}>
    <slot name="title">
      <div class="title-cards">
        ${TITLE_CARDS.map(
          (card, index) =>
            html`<i ${inlineStyle({ rotate: `${(index - 2) * 13}deg` })}>${cardFace(card)}</i>`,
        )}
      </div>
      <h2>${text.title}</h2>
    </slot>
    ${daily}
    <p>${runsMatch ? text.howToPlay : canContinue ? text.matchSetAside : text.noMatch}</p>
    <div class="choices">
      ${runsMatch ? matchButtons() : nothing}
      ${button(text.rules, () => menus.open('rules'), { primary: !runsMatch })}
    </div>
    <input type="file" accept=".json,application/json" hidden @change=${load} />
    ${isOpen ? nothing : renderProblem(menus.problem)}
    <small>${text.controls}</small>
    <slot name="menu"></slot>
  </div>`;
}
