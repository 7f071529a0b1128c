import { noChange, type ElementPart } from 'lit';
import { directive, Directive } from 'lit/directive.js';

type Variables = Readonly<Record<string, number>>;

class CssVariables extends Directive {
  #set: Variables = {};

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- it types the directive's argument
  render(variables: Variables) {
    return noChange;
  }

  override update({ element }: ElementPart, [variables]: [Variables]) {
    for (const [name, value] of Object.entries(variables)) {
      if (value === this.#set[name]) continue;
      (element as HTMLElement).style.setProperty(`--${name}`, `${value}`);
    }
    this.#set = variables;
    return noChange;
  }
}

/**
 * Gives an element's CSS some numbers: `<i ${cssVariables({ place: 2 })}>` sets `--place`. Lit's
 * `styleMap` writes a `style` attribute, which a strict Content Security Policy blocks.
 */
export const cssVariables = directive(CssVariables);
