import type { LitElement } from 'lit';

/** Presses a view's button by its name, if these options have given it one. */
export async function press(view: LitElement, name: RegExp) {
  await view.updateComplete;
  const { scrollX, scrollY } = window;
  [...view.renderRoot.querySelectorAll('button')]
    .find(({ ariaLabel, textContent }) => name.test(ariaLabel ?? textContent.trim()))
    ?.click();
  await view.updateComplete;
  // A view comes into sight when it is pressed, and a Docs page must stay where its reader is.
  scrollTo(scrollX, scrollY);
}
