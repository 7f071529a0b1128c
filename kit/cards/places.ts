/** Somewhere that cards come from or go to: a seat's number, or a pile's name. */
export type Place = number | string;

/** A centre on the stage, and the width of a card there. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** Offsets, unlike client rectangles, ignore the transforms of ancestors and cards in flight. */
export function spotOf(element: HTMLElement): Spot {
  let [x, y] = [element.offsetWidth / 2, element.offsetHeight / 2];
  let box: HTMLElement | null = element;
  for (; box && !box.matches('.stage'); box = box.offsetParent as HTMLElement | null) {
    x += box.offsetLeft - box.scrollLeft;
    y += box.offsetTop - box.scrollTop;
  }
  return { x, y, width: element.offsetWidth };
}

export const placeSelector = (place: Place) => `[data-place="${CSS.escape(`${place}`)}"]`;

/** Places an element of the layer above the table. The layer has no size: its centre is its corner. */
export function moveTo(layer: HTMLElement, { style }: HTMLElement, { x, y }: Spot) {
  const corner = spotOf(layer);
  style.left = `${x - corner.x}px`;
  style.top = `${y - corner.y}px`;
}

export const wantsStillness = ({ ownerDocument }: Element) =>
  ownerDocument.defaultView?.matchMedia('(prefers-reduced-motion)').matches ?? true;
