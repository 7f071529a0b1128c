import type { ReactiveController, ReactiveElement } from 'lit';
import { isField } from './keys.js';

export const isUsable = (control: Element) =>
  control.isConnected && !control.closest(':disabled,[inert]');

/** A frame remembers its active element, and to focus there would take it from the page outside. */
function mayMoveFocus(page: Document) {
  const scope = page.defaultView;
  if (page.hasFocus() || scope === scope?.top) return true;
  return !!scope?.frameElement && holdsFocus(scope.frameElement);
}

/** The control in a game that has the focus, if the game may move it. */
export function focusedIn({ ownerDocument, shadowRoot }: Element) {
  return mayMoveFocus(ownerDocument) ? (shadowRoot!.activeElement as HTMLElement | null) : null;
}

/** With its children. `:focus-within` would not match while the window is in the background. */
export function holdsFocus(element: Element): boolean {
  const { activeElement = null } = element.getRootNode() as Partial<Document>;
  return mayMoveFocus(element.ownerDocument) && element.contains(activeElement);
}

/**
 * Keeps focus in a game when the control that had it is disabled, made inert or removed. Focus
 * goes to the first usable `[data-primary]`; with none it waits on the stage, and goes back to the
 * control if that returns. It also waits there while the game is out of sight, so that Enter and
 * Space press nothing unseen.
 */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isInSight: () => boolean;
  #focused: HTMLElement | null = null;
  #displaced: HTMLElement | null = null;

  constructor(host: ReactiveElement, isInSight: () => boolean) {
    this.#host = host;
    this.#isInSight = isInSight;
    host.addController(this);
  }

  focus(options?: FocusOptions) {
    const firstUsable = (selector: string) =>
      [...this.#host.renderRoot.querySelectorAll<HTMLElement>(selector)].find(isUsable);
    // An end screen lies over its game, which need not have been made inert.
    const primary = firstUsable('.ending [data-primary]') ?? firstUsable('[data-primary]');
    (primary ?? this.#stage)?.focus(options);
  }

  hostUpdate() {
    this.#focused = focusedIn(this.#host);
  }

  hostUpdated() {
    const focused = this.#focused;
    this.#focused = null;
    if (!focused) return;
    const control = focused === this.#stage ? this.#displaced : focused;
    const options = { preventScroll: true };
    if (!this.#isInSight() && !isField(control)) this.#stage?.focus(options);
    else if (!control || !isUsable(control)) this.focus(options);
    // Also a control that a keyed list has moved, which blurs it.
    else if (control !== this.#host.shadowRoot!.activeElement) control.focus(options);
    // One that was removed never returns, and would keep its whole screen in memory.
    this.#displaced = control?.isConnected ? control : null;
  }

  get #stage() {
    return this.#host.renderRoot.querySelector<HTMLElement>('.stage');
  }
}
