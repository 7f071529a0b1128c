import { LitElement, type CSSResult } from 'lit';

/**
 * An element that keeps its styles when it is adopted into an iframe or a pop-up. A constructed
 * style sheet belongs to one document, and Lit makes them only for its own.
 */
export abstract class PortableElement extends LitElement {
  protected override createRenderRoot() {
    return this.attachShadow({ mode: 'open' });
  }

  override connectedCallback() {
    super.connectedCallback();
    const scope = this.ownerDocument.defaultView;
    if (!scope) return;
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    this.shadowRoot!.adoptedStyleSheets = styles.map((style) => {
      if (scope === window) return style.styleSheet!;
      const sheet = new scope.CSSStyleSheet();
      sheet.replaceSync(style.cssText);
      return sheet;
    });
  }
}
