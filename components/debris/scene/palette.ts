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
/** A player's own colour, which no theme changes. */
export type Tint = `#${string}`;
export type Palette = Record<Color | 'font', string>;

export const cssOf = (palette: Palette, color: Color | Tint) => palette[color as Color] ?? color;

/**
 * A canvas cannot read `var()` or `light-dark()`, so an unseen element for each colour resolves it.
 * These have a transition, which is the one notice that a page gives of a change in its theme.
 */
export const swatches = (changed: () => void) =>
  html`<div class="swatches" @transitionend=${changed}></div>`;

export function readPalette(root: ParentNode) {
  const box = root.querySelector('.swatches')!;
  // All are made before one is read, since each reading after a change lays the stage out.
  for (const name of COLORS.slice(box.children.length)) {
    box.appendChild(document.createElement('p')).style.color = `var(--_${name})`;
  }
  const colors = COLORS.map((name, index) => [name, getComputedStyle(box.children[index]!).color]);
  return { ...Object.fromEntries(colors), font: getComputedStyle(box).fontFamily } as Palette;
}
