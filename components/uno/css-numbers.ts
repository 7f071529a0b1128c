/**
 * Gives CSS the numbers in a template: `data-place` becomes `--place`, and so on. A strict Content
 * Security Policy blocks `style` attributes, and a directive would bring more of Lit into a bundle.
 */
export function setCssNumbers(root: ParentNode) {
  for (const name of ['place', 'count', 'direction']) {
    for (const { style, dataset } of root.querySelectorAll<HTMLElement>(`[data-${name}]`)) {
      style.setProperty(`--${name}`, dataset[name]!);
    }
  }
}
