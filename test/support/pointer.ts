import { sendMouse } from './commands.js';

export function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** A real click. */
export const click = (element: Element) =>
  sendMouse({ type: 'click', position: centreOf(element) });
