import { noChange } from 'lit';
import { directive, Directive, type ElementPart } from 'lit/directive.js';

type Numbers = Readonly<Record<string, number>>;

class CssNumbers extends Directive {
  render(numbers: Numbers): unknown {
    return numbers;
  }

  override update({ element }: ElementPart, [numbers]: [Numbers]) {
    for (const [name, value] of Object.entries(numbers)) {
      (element as HTMLElement).style.setProperty(`--${name}`, `${value}`);
    }
    return noChange;
  }
}

/** Sets custom properties on an element. A strict Content Security Policy blocks `styleMap`. */
export const cssNumbers = directive(CssNumbers);
