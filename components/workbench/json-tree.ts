import { html, nothing } from 'lit';
import { literal } from './as-test.js';

/** A value that is this short needs no folding. */
const LINE_LENGTH = 64;

/** Draws data as a tree, and remembers which of its branches are open. */
export class JsonTree {
  readonly #open = new Set<string>();

  constructor(readonly changed: () => void) {}

  /** Marks what differs from `before`. */
  render(value: unknown, before: unknown = value) {
    return html`<div class="tree">
      ${isBranch(value) ? this.#renderFields(value, before, '') : renderLeaf(literal(value))}
    </div>`;
  }

  #renderFields(value: object, before: unknown, path: string): unknown {
    return Object.entries(value).map(([key, field]: [string, unknown]) => {
      const earlier: unknown = isBranch(before) ? Reflect.get(before, key) : undefined;
      const text = literal(field);
      const name = html`<span class="key">${key}</span>`;
      const mark = text === literal(earlier) ? '' : 'changed';
      if (!isBranch(field) || text.length <= LINE_LENGTH) {
        return html`<div class="field ${mark}">${name} ${renderLeaf(text)}</div>`;
      }
      const here = `${path}/${key}`;
      const isOpen = this.#open.has(here);
      const toggle = (event: Event) => {
        event.preventDefault();
        this.#open[isOpen ? 'delete' : 'add'](here);
        this.changed();
      };
      return html`<details ?open=${isOpen}>
        <summary class="field ${mark}" @click=${toggle}>
          ${name} ${Array.isArray(field) ? html`<i>(${field.length})</i>` : nothing}
          ${isOpen ? nothing : renderLeaf(text.slice(0, 2 * LINE_LENGTH))}
        </summary>
        ${isOpen ? this.#renderFields(field, earlier, here) : nothing}
      </details>`;
    });
  }
}

const isBranch = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Colours the strings and the numbers in a literal. */
export const renderLeaf = (text: string) =>
  html`<code
    >${text
      .split(/('[^']*'|(?<![\w.])(?:-?[\d.]+|true|false|null)\b)/)
      .map((part, index) =>
        index % 2 ? html`<span class=${part[0] === "'" ? 'text' : 'value'}>${part}</span>` : part,
      )}</code
  >`;
