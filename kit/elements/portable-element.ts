import { LitElement, type CSSResult } from 'lit';
import { kebabCase } from './attributes.js';
import { pageLoader } from './page-loader.js';

/**
 * An element that keeps its styles when it is adopted into an iframe or a pop-up. A constructed
 * style sheet belongs to one document, and Lit makes them only for its own.
 */
export abstract class PortableElement extends LitElement {
  #styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    pageLoader()?.discover(root);
    return root;
  }

  /**
   * To clear a property, Vue sets it to `0` or `''` and then removes the attribute of that name,
   * which was never there. That must clear the option too, or a cleared `seat` would be seat 0.
   * @ignore
   */
  override removeAttribute(name: string) {
    const wasAbsent = !this.hasAttribute(name);
    super.removeAttribute(name);
    if (!wasAbsent) return;
    for (const key of (this.constructor as typeof LitElement).elementProperties.keys()) {
      if (typeof key !== 'string' || kebabCase(key) !== kebabCase(name)) continue;
      const value: unknown = Reflect.get(this, key);
      if (value === 0 || value === '') Reflect.set(this, key, undefined);
    }
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#adoptStyles();
  }

  /** For the styles of a part that is fetched later. Put `before` the element's own, they yield. */
  protected addStyles(styles: readonly CSSResult[], place?: 'before') {
    this.#styles = place ? [...styles, ...this.#styles] : [...this.#styles, ...styles];
    if (this.isConnected) this.#adoptStyles();
  }

  #adoptStyles() {
    const scope = this.ownerDocument.defaultView;
    if (!scope) return;
    this.shadowRoot!.adoptedStyleSheets = this.#styles.map((style) => {
      if (scope === window) return style.styleSheet!;
      const sheet = new scope.CSSStyleSheet();
      sheet.replaceSync(style.cssText);
      return sheet;
    });
  }
}
