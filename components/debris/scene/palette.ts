import { html } from 'lit';

/** Each is a custom property in the styles: `star` is `--_star`. */
const COLORS = [
  'star',
  'ship',
  'shot',
  'upgrade',
  'shield',
  'danger',
  'plain',
  'armoured',
  'splitting',
  'fast',
  'magnetic',
] as const;

export type Color = (typeof COLORS)[number];
export type Palette = Record<Color | 'font', string>;

/**
 * A canvas cannot read `var()` or `light-dark()`, so an unseen element for each colour resolves it.
 * These have a transition, which is the one notice that a page gives of a change in its theme.
 */
export const swatches = (changed: () => void) =>
  html`<div class="swatches" @transitionend=${changed}>${COLORS.map(() => html`<i></i>`)}</div>`;

export function readPalette(root: ParentNode) {
  const elements = root.querySelectorAll<HTMLElement>('.swatches i');
  const colors = COLORS.map((name, index) => [name, getComputedStyle(elements[index]!).color]);
  return {
    ...Object.fromEntries(colors),
    font: getComputedStyle(elements[0]!).fontFamily,
  } as Palette;
}

export function dyeSwatches(root: ParentNode) {
  root
    .querySelectorAll<HTMLElement>('.swatches i')
    .forEach(({ style }, index) => style.setProperty('color', `var(--_${COLORS[index]})`));
}
