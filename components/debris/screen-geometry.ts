// Where the field is on the screen, under any `zoom` and any flat transform of its ancestors.
import { html } from 'lit';

/** Empty elements on three corners of the field. A bounding box alone would lose a rotation. */
export const cornerMarks = html`<i class="corner"></i><i class="corner right"></i
  ><i class="corner bottom"></i>`;

/** An element and all round it, through slots and shadow roots. */
function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
  return parent ? [element, ...ancestorsOf(parent)] : [element];
}

/** Browsers from before `currentCSSZoom` leave an element's zoom out of its rectangles. */
function unreportedZoom(element: Element) {
  if ('currentCSSZoom' in Element.prototype) return 1;
  const zoomOf = (each: Element) => Number(getComputedStyle(each).zoom) || 1;
  return ancestorsOf(element).reduce((zoom, each) => zoom * zoomOf(each), 1);
}

/** The field's top left corner in the viewport, and its top and left edges as vectors. */
function axesOf(root: ParentNode) {
  const marks = [...root.querySelectorAll('.corner')];
  const zoom = unreportedZoom(marks[0]!);
  const [origin, right, bottom] = marks.map((mark) => mark.getBoundingClientRect());
  const to = ({ x, y }: DOMRect) => [(x - origin!.x) * zoom, (y - origin!.y) * zoom] as const;
  return { x: origin!.x * zoom, y: origin!.y * zoom, across: to(right!), down: to(bottom!) };
}

/** The length of the field's top edge on the screen, in the viewport's pixels. */
export const widthOnScreen = (root: ParentNode) => Math.hypot(...axesOf(root).across);

/** Where a pointer is on the field, from 0 to 1 each way. */
export function shareOfField(root: ParentNode, { clientX, clientY }: MouseEvent) {
  const { x, y, across, down } = axesOf(root);
  const toField = new DOMMatrix([...across, ...down, x, y]).inverse();
  return toField.transformPoint({ x: clientX, y: clientY });
}

/**
 * Calls back when an ancestor may have been zoomed or scaled. No observer reports that, so this
 * watches for what causes it: a new style or class, the end of an animation, a resized window.
 * Gives the undo.
 */
export function watchScale(host: Element, changed: () => void) {
  const scope = host.ownerDocument.defaultView!;
  const observer = new scope.MutationObserver(changed);
  const listening = new AbortController();
  const { signal } = listening;
  scope.addEventListener('resize', changed, { signal });
  for (const ancestor of ancestorsOf(host)) {
    observer.observe(ancestor, { attributeFilter: ['style', 'class'] });
    for (const type of ['transitionend', 'animationend']) {
      ancestor.addEventListener(type, ({ target }) => target === ancestor && changed(), { signal });
    }
  }
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
