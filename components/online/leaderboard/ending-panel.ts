import { adoptStyles, css, html, nothing, render } from 'lit';
import type { Ending } from '../../../kit/elements/ending.js';
import { shieldFields } from '../../../kit/elements/keys.js';
import { themeStyles } from '../../../kit/elements/theme.styles.js';
import { controlStyles } from '../controls.js';

const panelStyles = css`
  .panel {
    display: grid;
    gap: 4px;
    text-align: center;
    overflow-wrap: anywhere;
    outline: none;
  }

  .naming {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 6px;
  }

  label,
  p {
    font-size: 14px;
  }

  /* The line beneath says it. */
  .complaint {
    display: none;
  }
`;

/** The board's corner of a game's end screen: the offer, and then what became of it. */
export class EndingPanel {
  readonly ending: Ending;
  readonly #element: HTMLElement;
  readonly #root: ShadowRoot;
  #isShown = false;

  constructor(ending: Ending, document: Document) {
    this.ending = ending;
    this.#element = document.createElement('div');
    this.#root = this.#element.attachShadow({ mode: 'open' });
    adoptStyles(this.#root, [themeStyles, controlStyles, panelStyles]);
    shieldFields(this.#root);
  }

  get hasFocus() {
    return !!this.#root.activeElement;
  }

  draw(content: unknown, locale: string) {
    const root = this.#root;
    const hadFocus = this.hasFocus;
    const panel = html`<div class="panel" lang=${locale} tabindex="-1">${content ?? nothing}</div>`;
    render(panel, root);
    if (hadFocus && !root.activeElement?.matches('input, button')) {
      (root.querySelector('input') ?? root.querySelector<HTMLElement>('.panel'))!.focus();
    }
    if (this.#isShown === !!content) return;
    this.#isShown = !!content;
    this.ending.show({ offer: content ? this.#element : null });
  }
}
