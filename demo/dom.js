export const byId = (id) => document.getElementById(id);

/** A new element. Children that are strings stay text. */
export function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
