import { GAMES } from './games.js';

function setAttributes(element, attributes) {
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** Makes the game in `box` match the choices, and returns its view. New colours keep the game. */
export function showPreview(box, { game, modelAttributes, viewAttributes, styles }) {
  let model = box.querySelector(`${game}-model`);
  if (!model) {
    model = document.createElement(`${game}-model`);
    model.append(document.createElement(GAMES[game].view));
  }
  const view = model.firstElementChild;
  setAttributes(model, { ...modelAttributes, storage: 'none' });
  setAttributes(view, viewAttributes);
  for (const [name, value] of Object.entries(styles)) view.style.setProperty(name, value);
  if (!model.isConnected) box.replaceChildren(model);
  return view;
}
