import { noChange, type ElementPart } from 'lit';
import { directive, Directive, type DirectiveResult } from 'lit/directive.js';

type Properties = Readonly<Record<string, string | number>>;

class InlineStyle extends Directive {
  #set: Properties = {};

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- it types the directive's argument
  render(properties: Properties) {
    return noChange;
  }

  override update({ element }: ElementPart, [properties]: [Properties]) {
    for (const [name, value] of Object.entries(properties)) {
      if (value !== this.#set[name]) (element as HTMLElement).style.setProperty(name, `${value}`);
    }
    this.#set = properties;
    return noChange;
  }
}

/**
 * Sets an element's own CSS: `<i ${inlineStyle({ rotate: '6deg' })}>`. Lit's `styleMap` writes a
 * `style` attribute, which a strict Content Security Policy blocks.
 *
 * For what changes with a move, set the property itself. A custom property is inherited, so each
 * change restyles every shape of every card beneath it.
 */
export const inlineStyle: (properties: Properties) => DirectiveResult = directive(InlineStyle);
